"""Put into words a condition of the advice that is about the open conversation or calls."""

from fatum_tui.analysis.odds.solve.policy_rules import RangeCondition
from fatum_tui.text.names import ReportNames
from fatum_tui.text.terms import clipped_list


def flow_condition(names: ReportNames, condition: RangeCondition) -> str:
    slot, low, high = condition
    flow, most = names.adventure.flow, names.adventure.numbers[slot].high
    first, last = max(low or 0, 1), most if high is None else high
    if slot == flow.conversation_slot:
        what, none = "the open conversation is the one at", "no conversation is open"
        options = [str(each.source) for each in flow.conversations[first - 1 : last]]
    else:
        level, frame = next((level, frame) for level, frame in enumerate(flow.frames) if slot in frame)
        call = "the latest call" if level == 0 else f"call {level + 1} from the latest"
        none = "no call is open" if level == 0 else f"fewer than {level + 1} calls are open"
        if slot == frame.caller:
            callers = {caller for each in flow.calls for caller in each.callers}
            what = f"{call} was made in"
            options = [names.place(id) for id in flow.scenes[first - 1 : last] if id in callers]
        else:
            what, options = f"{call} is the one at", [str(each.source) for each in flow.calls[first - 1 : last]]
    cases = [none] if (low or 0) <= 0 else []
    return " or ".join([*cases, *([f"{what} {clipped_list(options, ' or ')}"] if options else [])])
