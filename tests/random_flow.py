"""Add conversations, fallbacks, calls and interrupts to a random adventure."""


def has_flow(seed):
    return seed % 6 == 4


FLOW_SEEDS = list(filter(has_flow, range(240)))


def add_flow(generator, data, allowed):
    """It comes last, so the rest of each seed's adventure stays as it is."""
    FlowGenerator(generator, data, allowed).add()


class FlowGenerator:
    def __init__(self, generator, data, allowed):
        self.make, self.data, self.scenes = generator, data, data["scenes"]
        self.chance, self.one, self.maybe = generator.chance, generator.one, generator.maybe
        self.place, self.leaving = allowed(), allowed(may_stay=False)
        # Declared last, so that no fight leads to them.
        self.paths = {}
        self.calm = [scene for scene in self.scenes.values() if "combat" not in scene]

    def add(self):
        kinds = self.make.some([self.add_calls, self.add_interrupts, self.add_conversations], 0.6)
        for add in kinds or [self.add_interrupts]:
            add()
        self.make.declared["paths"] |= self.paths
        for scene in self.scenes.values():
            if scene["actions"] and self.chance(0.3):
                scene["actions"][-1] = scene["actions"][-1] | {"fallback": True}

    def loose_end(self):
        return self.maybe(0.7, "effects", lambda: self.make.effects(self.place))

    def conversation(self, depth):
        answers = [self.answer(depth) for _ in range(self.one(1, 2, 2, 3))]
        return {"text": "Well?", "actions": answers, **self.maybe(0.6, "then", lambda: self.onward(depth))}

    def onward(self, depth):
        if depth and self.chance(0.2):
            return self.conversation(depth - 1)
        return self.loose_end() if self.chance(0.4) else self.make.path(self.place, 1)

    def answer(self, depth):
        label = self.one("Yes", "No", "Look")
        if self.chance(0.4):
            return self.make.action(label, self.place)
        answer = {"label": label, **self.maybe(0.3, "once", lambda: True), **self.maybe(0.2, "fallback", lambda: True)}
        return answer | self.onward(depth)

    def add_conversations(self):
        for scene in self.calm:
            if self.chance(0.6):
                scene["actions"].append({"label": "Talk", "once": self.chance(0.5), **self.conversation(1)})
        if self.calm and self.chance(0.4):
            topics = [{"label": "Ask", "once": True, **self.loose_end()}, self.answer(0)]
            self.paths["topics"] = {"actions": topics, "then": "topics"}
            for _ in range(2):
                self.one(*self.calm)["actions"].append({"label": "Gossip", "goto": "topics"})
        if self.chance(0.25):
            self.give_use("letter", {"actions": [{"label": "Read on", **self.loose_end()}]})

    def give_use(self, item, use):
        self.data["items"][item] = {"name": item.title(), "max": 1, "bulk": 0, "use": use}
        self.scenes["s0"]["enter_once"] = [*self.scenes["s0"].get("enter_once", []), {"gain": item}]

    def call(self, scene):
        return {**self.loose_end(), "call": scene, **self.maybe(0.7, "then", lambda: self.make.path(self.place, 1))}

    def called_scene(self):
        wake = {"label": "Wake", **self.maybe(0.2, "when", lambda: self.make.condition(self.place)), **self.loose_end()}
        others = [self.make.action("Drift", self.place)] if self.chance(0.5) else []
        actions = [wake | {"return": True}, *others]
        return {"title": "A dream", "text": "You drift.", "enter": self.make.effects(self.place), "actions": actions}

    def add_calls(self):
        hosts = list(self.scenes.values())
        for _ in range(2):
            self.one(*hosts)["actions"].append({"label": "Sleep", **self.call("dream")})
        dream = self.scenes["dream"] = self.called_scene()
        if self.chance(0.5):
            deeper = self.scenes["deeper"] = self.called_scene()
            dream["actions"].append({"label": "Sink", **self.one(self.call("deeper"), self.tail_call("deeper"))})
            if self.chance(0.3):
                back = {"return": True}
                deeper["combat"] = {"enemies": [{"health": 1}], "health": "hp", "victory": back, "defeat": back}
                deeper["combat"]["actions"] = [{"label": "Strike", "effects": {"lose": {"foe.health": "1dF"}}}]
        if self.chance(0.3):
            self.give_use("pipe", {"where": self.one("scenes", "both"), **self.call("dream")})
        if self.chance(0.15):
            self.data["interrupts"] = {"faint": {"when": {"lacks": "hp"}, **self.call("dream")}}

    def tail_call(self, scene):
        return {"call": scene, "then": {**self.loose_end(), "return": True}}

    def add_interrupts(self):
        interrupts = self.data.setdefault("interrupts", {})
        if self.chance(0.6):
            healed = {"effects": {"set": {"hp": self.one(1, "1d2")}}, "goto": self.make.destination(self.place)}
            interrupts["raised"] = {"when": {"lacks": "hp"}, **healed}
        if not interrupts or self.chance(0.6):
            place = self.one(self.place, self.leaving)
            interrupts["seized"] = {"when": self.make.condition(self.place), **self.make.path(place, 1)}
