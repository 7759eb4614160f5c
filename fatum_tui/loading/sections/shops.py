"""Read shops, and make the actions that they offer."""

from __future__ import annotations

from typing import Literal

from fatum_tui.loading import keys
from fatum_tui.loading.checks import scope
from fatum_tui.loading.context import Context, Declaration
from fatum_tui.loading.hints.examples import example_word
from fatum_tui.loading.hints.formulas import name_and_amount
from fatum_tui.loading.sections.actions import ActionDraft, draft_action
from fatum_tui.loading.sections.formulas import read_condition, read_dice_free
from fatum_tui.loading.sections.text import read_name_text
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, items_of
from fatum_tui.model.adventure import Shop
from fatum_tui.model.paths import STAY, Action, Trade
from fatum_tui.model.terms import BILLION, Formula, Read
from fatum_tui.text.grammar import quoted

# What the shop does when the player buys or sells.
_SHOP_VERBS = {"buy": "sells", "sell": "buys"}


def read_shop(context: Context, declaration: Declaration) -> tuple[Shop, list[ActionDraft]]:
    key, node = declaration
    fields = context.fields(node, keys.SHOP, "a shop")
    context.require(node, fields, ("currency",), "a shop", key)
    currency = context.slot_of(fields["currency"], "an item", "item") if "currency" in fields else None
    shop = Shop(key.word, read_name_text(context, fields.get("name"), key.word), currency or 0)
    start = len(context.requirements)
    trades = [_read_trade(context, shop, "buy", *entry) for entry in context.entries(fields.get("sells"), '"sells"')]
    trades += [_read_trade(context, shop, "sell", *entry) for entry in context.entries(fields.get("buys"), '"buys"')]
    services = [_read_service(context, shop, item) for item in items_of(fields.get("services"))]
    scope.check_scope(context, start, scope.OUTSIDE_STAYING)
    return shop, [*filter(None, trades), *services]


def _read_trade(
    context: Context, shop: Shop, kind: Literal["buy", "sell"], key: Scalar, node: Node
) -> ActionDraft | None:
    if context.lacks_space(key, node):
        return None
    item = context.slot_of(key, "an item", "item")
    if node.blank or (isinstance(node, Mapping) and not any(name in keys.FORMS for name in node.values)):
        fields = context.fields(node, keys.WARE if kind == "buy" else keys.OFFER, f"what a shop {_SHOP_VERBS[kind]}")
    else:
        fields = {"price": node}
    when = read_condition(context, fields["when"]) if "when" in fields else None
    if not context.require(node, fields, ("price",), f"the ware {quoted(key.text)}", key):
        return None
    trade = Trade(
        shop.currency, _read_price(context, key.text if fields["price"] is node else "price", fields["price"])
    )
    if item is None:
        return None
    owner, action_id = f"shop:{shop.id}", f"{kind}:{key.text}"
    if "stock" in fields:
        stock = min(context.integer(fields["stock"], 0, 0), BILLION)
        trade = trade._replace(
            stock=stock, sold=context.counter(f"{owner}/{action_id}.sold", "sold", key.source, BILLION)
        )
    context.spend(len(context.numbers[item].name) // 100, key)
    return ActionDraft(
        Action(action_id, owner, kind, (), STAY, key.source, when, subject=item, trade=trade), key, False
    )


def _read_price(context: Context, key: str, node: Node) -> Formula:
    halves = name_and_amount(node.word) if isinstance(node, Scalar) and " " in node.text else None
    if halves is None or not halves[1].isdecimal():
        return read_dice_free(context, node, "a price")
    context.error(
        node, f'a price is always in the shop\'s "currency". Write "{example_word(key, "price")}: {halves[1]}".'
    )
    return 0


def _read_service(context: Context, shop: Shop, node: Node) -> ActionDraft:
    fields = context.fields(node, keys.SERVICE, "a service")
    draft = draft_action(context, node, fields, keys.SERVICE, f"shop:{shop.id}", "service")
    if "price" not in fields:
        return draft
    price = (Read(shop.currency), _read_price(context, "price", fields["price"]))
    return draft._replace(action=draft.action._replace(cost=(price, *draft.action.cost)))
