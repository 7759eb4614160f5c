"""The proof's limits, thresholds and budget shares, as one value.

None of them affects soundness: they trade precision and memory against work, and so change only what is left
undecided and which witness is found. What each piece of work costs in steps is not here, since that defines the
unit of `--budget`.
"""

from dataclasses import dataclass


# Compared by identity, so that it is cheap as part of a cache's key.
@dataclass(frozen=True, eq=False)
class Tuning:
    """The settings of one proof. A `_share` is a fraction of the budget that is left when its task begins."""

    # The default budget: a base and so much for each scene, but never less than the minimum.
    min_budget: int = 700_000
    base_budget: int = 250_000
    budget_per_scene: int = 3_000

    # Budget shares, in the order of work.
    first_exhaustive_steps: int = 12_000
    first_exhaustive_share: float = 1 / 2
    first_hope_steps: int = 40_000
    first_hope_steps_per_location: int = 90
    retrace_share: float = 0.12
    hope_share: float = 0.36
    upper_share: float = 0.3
    region_share: float = 0.9
    exploration_share: float = 1 / 8
    verdict_share: float = 0.9
    progress_share: float = 0.4
    places_share: float = 0.7
    planning_share: float = 0.7
    failure_share: float = 1 / 3

    # Exhaustive search: what is too large to enumerate.
    exhaustive_bytes: int = 80_000_000
    max_outcomes: int = 20_000
    max_dice_results: int = 2_000
    max_pooled_dice: int = 12

    # The locations that copies of called scenes may take. Further callers share one copy.
    max_inlined: int = 2_000
    # A throw whose number of dice or sides varies is split into at most so many cases.
    max_dice_cases: int = 24
    # A number that a loop keeps pushing outwards is widened to each of these in turn, and then to its limit.
    widening_steps: tuple[int, ...] = (15,)
    # A command that takes so many operations on intervals is run on wider ones, and so less often.
    costly_operations: int = 1_000
    # In a fight, a sum that reads at least so many lasting numbers becomes one variable.
    long_sum: int = 4
    # A command that reads more variables than this is costly to work out, so cheaper parts and bounds are tried first.
    many_reads: int = 6
    # Implications between flags are worked out in a region of at least so many locations, for at most so many flags.
    min_region_for_implications: int = 50
    max_flags: int = 300
    implications_share: float = 0.1
    # A comparison that would take more cases than this becomes an unknown.
    max_cases: int = 260
    # Of two numbers, it is still worked out for so many of the lowest values of one.
    small_numbers: int = 16

    # Fixpoints. A set may at first have so many cuts, and that is multiplied whenever nothing smaller is left to do.
    first_set_size: int = 24
    set_size_factor: int = 4
    # A step that takes more work than so much for each cut allowed is put off too.
    steps_per_cut: int = 12
    # The cuts that a set of hopeful states may have before the verdict, after it, and if the work is given up.
    first_hope_size: int = 96
    max_hope_size: int = 24_000
    max_unfinished_size: int = 200
    max_retraced_size: int = 200
    # Sifting: the cuts in its sample, the part that may be left, and the steps to find an order and to change to it.
    sifting_sample: int = 700
    sifting_gain: float = 0.65
    sifting_steps: int = 25_000
    converting_steps: int = 60_000
    # Creeping cuts are looked for when a set has grown so often, or is put off. Across scenes, only in a wide range.
    accelerate_after: int = 10
    wide_range: int = 60
    acceleration_steps: int = 5_000
    acceleration_steps_per_location: int = 400
    max_loops_ranked: int = 6
    # The steps for finding who can win a fight unharmed.
    summary_steps: int = 6_000
    induction_rounds: int = 8
    # A set that grows more often than this within an induction is creeping, and is left as it is.
    max_induction_growths: int = 12
    # The cuts that a set may have within an induction, and to be started from there.
    max_induction_size: int = 80
    max_seed_size: int = 10
    # An upper bound stops following a cut that still has further than this to creep.
    widen_beyond: int = 2_000
    # Progress through a region is measured by a number with a wider range than this.
    least_measure: int = 6
    # Trips from a hub: the steps for one and for all at the least effort, and the locations that must be in doubt.
    trip_steps: int = 300
    trip_search_steps: int = 70_000
    min_suspects_for_trips: int = 20
    # A stalemate is ruled out for any sum of the steady numbers that have a wider range than this.
    narrow_range: int = 12

    # Questions of reachability. The steps allowed are multiplied at each level of effort.
    question_steps: int = 2_000
    question_steps_per_location: int = 6
    effort_factor: int = 3
    max_effort: int = 6

    # Walks. A guard's dice are found by trial if its diagram takes more than `guard_steps`.
    guard_steps: int = 1_500
    states_per_location: int = 32
    pool_bytes: int = 60_000_000
    walk_length: int = 150
    exploring_steps_per_location: int = 10
    max_exploring_steps: int = 6_000
    stall_limit: int = 40
    shorten_steps: int = 4_000

    # The shares of working back, guided search and refinement. Doom is mostly there, and other flaws are mostly not.
    shares: tuple[float, float, float] = (1, 1, 6)
    doom_shares: tuple[float, float, float] = (1, 3, 1.5)
    # The least steps for a turn of one of those, and for a guided pass.
    turn_steps: int = 500
    pass_steps: int = 6_000
    # A part of a question that has more variables than this is narrowed to a box.
    max_core_size: int = 9
    # What follows from one state: the tries at the least effort, the steps for each half of one, and a set's cuts.
    subspace_tries: int = 4
    subspace_steps: int = 80_000
    max_subspace_size: int = 400

    # Plans: the steps for one at the least effort, the effort at which they stop growing, and the routes that may fail.
    plan_steps: int = 15_000
    plan_steps_per_location: int = 12
    max_plan_effort: int = 2
    plan_failures: int = 3
    # On early tries: the states searched with no headway along a route, and the locations that a route may span.
    plan_patience: int = 15
    plan_horizon: int = 200

    # Traps: the cuts that a coarse set may have, the walk that looks for a loop, and the search that lists its states.
    max_coarse_size: int = 100
    coarse_steps_per_location: int = 200
    max_stalemates: int = 16
    loop_walk_length: int = 400
    max_loop_states: int = 600
    loop_steps: int = 5_000

    # How many states ahead of a doomed one are tried, to find what would have saved it.
    cause_states: int = 300
    cause_steps: int = 3_000


DEFAULT_TUNING = Tuning()
