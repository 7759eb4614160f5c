"""Join each `(else:)` and `(else-if:)` to the condition before it, which need not be next to it."""

from __future__ import annotations

from dataclasses import dataclass

from fatum_tui.importing.story import LineBreak, Show, Var
from fatum_tui.importing.twine.limits import MAX_EXPRESSION_DEPTH
from fatum_tui.importing.twine.nodes import Conditional, Inclusion, Nodes, Setter, Spot, nodes_in
from fatum_tui.importing.twine.syntax import Syntax, apply, is_call, terms_in
from fatum_tui.importing.twine.tags import HtmlTag, MarkupPiece


@dataclass(frozen=True, slots=True)
class Alternative:
    """A hook with its condition. With `is_else`, it is shown only if no hook of its chain has been."""

    when: Syntax
    body: Nodes
    spot: Spot
    is_else: bool


def join_alternatives(pieces: list[MarkupPiece | Alternative]) -> list[MarkupPiece]:
    done: list[MarkupPiece] = []
    # Each hook of the open chain, with the pieces that follow it.
    chain: list[tuple[Alternative, list[MarkupPiece]]] = []
    for piece in pieces:
        if not isinstance(piece, Alternative):
            (chain[-1][1] if chain else done).append(piece)
        elif not piece.is_else:
            done += _join(chain)
            chain = [(piece, [])]
        elif chain:
            chain.append((piece, []))
        else:
            done += (piece.spot.omit("an (else:) with no (if:) before it"), *piece.body)
    return done + _join(chain)


def _join(chain: list[tuple[Alternative, list[MarkupPiece]]]) -> list[MarkupPiece]:
    if not chain:
        return []
    between = [piece for _, after in chain[:-1] for piece in after]
    is_blank = all(
        isinstance(each, LineBreak) or (isinstance(each, Show) and not each.text.strip()) for each in between
    )
    if not is_blank or len(chain) > MAX_EXPRESSION_DEPTH or any(hook.when is True for hook, _ in chain[:-1]):
        return _join_apart(chain)
    # The white space between the hooks shows whichever is taken: some before it, and the rest after.
    nodes: Nodes = ()
    for index, (hook, _) in reversed(list(enumerate(chain))):
        body = (*_gap(chain[:index]), *hook.body, *_gap(chain[index:-1]))
        if hook.when is True and hook.is_else:
            nodes = body
        else:
            nodes = (Conditional(hook.when, body, nodes or _gap(chain[:-1]), hook.spot),)
    return [*nodes, *chain[-1][1]]


def _gap(chain: list[tuple[Alternative, list[MarkupPiece]]]) -> Nodes:
    pieces = [piece for _, after in chain for piece in after]
    return (LineBreak(),) if LineBreak() in pieces else (Show(" "),) if pieces else ()


def _join_apart(chain: list[tuple[Alternative, list[MarkupPiece]]]) -> list[MarkupPiece]:
    """Give each hook a condition of its own. If the earlier ones cannot be asked again, a variable remembers."""
    nodes = tuple(node for hook, after in chain[:-1] for node in (*hook.body, *after) if not isinstance(node, HtmlTag))
    terms = [term for hook, _ in chain for term in terms_in(hook.when)]
    read = {term.name for term in terms if isinstance(term, Var)}
    can_ask_again = len(chain) < 5 and not (
        any(is_call(term, "random", "either") for term in terms)
        or any(
            isinstance(each, Inclusion) or (isinstance(each, Setter) and each.name in read) for each in nodes_in(nodes)
        )
    )
    first = chain[0][0].spot
    flag = f"_shown_{first.source.line}_{first.source.column}"
    done: list[MarkupPiece] = [] if can_ask_again else [Setter(flag, False, first)]
    shown: Syntax = False
    for hook, after in chain:
        is_plain_else = hook.is_else and hook.when is True
        when = hook.when
        if hook.is_else:
            when = apply("not", shown) if is_plain_else else apply("and", apply("not", shown), when)
        if can_ask_again:
            done.append(Conditional(when, hook.body, (), hook.spot))
            shown = apply("or", shown, hook.when) if hook.is_else and not is_plain_else else when
        else:
            otherwise = (Setter(flag, False, hook.spot),) if is_plain_else else ()
            done.append(Conditional(when, (Setter(flag, True, hook.spot), *hook.body), otherwise, hook.spot))
            shown = Var(flag)
        done += after
    return done
