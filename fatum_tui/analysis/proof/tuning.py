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
    base_budget: int = 500_000
    budget_per_scene: int = 500

    # Budget shares, in the order of work.
    first_exhaustive_steps: int = 25_000
    first_exhaustive_share: float = 1 / 2
    exploration_share: float = 1 / 8
    first_dead_end_share: float = 1 / 2
    trap_share: float = 0.8
    trap_region_share: float = 0.8
    second_dead_end_share: float = 0.8
    # The warnings leave this fraction of the abstraction's whole budget unspent, but get at least their share.
    reserve_after_warnings: float = 1 / 4
    min_warning_share: float = 1 / 2
    shortening_share: float = 1 / 8
    shorten_dead_end_share: float = 1 / 2
    unreachable_share: float = 1 / 2
    doom_share: float = 1 / 2
    doom_share_if_flawed: float = 1 / 8
    doom_regions_share: float = 1 / 3
    doom_witness_share: float = 1 / 2
    never_offered_share: float = 0.7

    # Concrete successors: what is too large to enumerate.
    max_dice_results: int = 2_000
    max_pooled_dice: int = 12
    max_outcomes: int = 20_000
    # When sampling: about how many branches are tried through a stage and through a test, and the states kept between.
    stage_samples: int = 8
    test_samples: int = 450
    states_between_stages: int = 5

    # Interval analysis. Past so many branches, dice are lowest, highest or between; past the next, anything.
    exact_dice_branches: int = 100
    three_way_dice_branches: int = 200
    # Past so many branches, the cases of a summary that differ only in their numbers are joined.
    join_branches: int = 48
    # A number of dice or sides is split into cases if its interval is no wider than this.
    max_split_width: int = 6
    max_cached_cases: int = 150_000
    max_listed_characters: int = 600
    # An interval that a loop has grown so often is widened to the next threshold; later, to a number's own limits.
    widen_after: int = 2
    widen_to_limits_factor: int = 6

    # Partitions. An interval no wider than the first gets a cell for each number; than the second, is all relevant.
    exact_partition_width: int = 8
    small_interval_width: int = 64
    max_cells: int = 1_500
    # A number is volatile if it changes in more scenes than this, and in more than one scene in so many.
    volatile_scenes: int = 6
    volatile_one_scene_in: int = 12

    # Abstract graphs. A weight is about a kilobyte. The steps allowed are multiplied at each level of effort.
    max_graph_weight: int = 60_000
    graph_weight_per_location: int = 4
    cached_graph_weight: int = 20_000
    graph_steps: int = 4_000
    graph_steps_per_location: int = 12
    graph_steps_factor: int = 3

    # Refinement.
    max_rounds: int = 16
    max_effort: int = 3
    max_idle_rounds: int = 3
    stall_limit: int = 60
    stall_limit_per_round: int = 40
    max_inspected_nodes: int = 400
    max_tracked_items: int = 12

    # Searches for witnesses.
    exhaustive_bytes: int = 80_000_000
    search_bytes: int = 40_000_000
    max_sampled_characters: int = 150
    states_per_location: int = 24
    max_start_states: int = 150
    # Only a full inventory makes the player drop things, so each unit of room taken counts as this much wealth.
    wealth_per_room: int = 6
    # In points of an enemy's health: a quick win is not worth what it uses up.
    wealth_weight: int = 3
    tries_per_sweep: int = 4
    exploration_stall_limit: int = 200
    shorten_stall_limit: int = 200
    shorten_share: float = 1 / 4
    shorten_steps: int = 3_000
    shorten_steps_per_action: int = 100

    # Traps and doom.
    max_ranking_functions: int = 6
    max_local_rounds: int = 10
    # The locations around one that a local round explores, before this is doubled for each round.
    local_locations: int = 24
    max_local_weight: int = 20_000
    max_loop_states: int = 600
    # The steps for searching on from a state that may be trapped, and from one that surely is.
    loop_steps_per_state: int = 2
    sure_loop_steps_per_state: int = 6
    random_walk_length: int = 400

    # Finding the causes of doom for a message, which has a budget of its own.
    cause_states: int = 120
    cause_steps: int = 40_000
    cause_steps_per_witness: int = 6_000


DEFAULT_TUNING = Tuning()
