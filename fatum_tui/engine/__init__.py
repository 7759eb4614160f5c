"""The rules engine: a deterministic state machine, with no input or output.

It is one class, built up a file at a time: `Evaluator` evaluates formulas and conditions, `EffectRules` applies
effects, `ActionRules` says what is on offer and `Step` plays it. Play runs it as a `RecordingStep`, which also records
what happened. Analysis runs its own subclasses, under the contract in `hooks`.
"""
