from fatum_tui.analysis.core.read_cache import PackedReadSetCache, ReadSetCache


def test_states_share_an_entry_until_a_slot_in_which_they_differ_is_read():
    cache, first, second, third = ReadSetCache(), [1, 5].__getitem__, [1, 6].__getitem__, [2, 5].__getitem__
    cache.put(first, [0], "by slot 0")
    assert (cache.get(second), cache.get(third)) == ("by slot 0", None)
    cache.put(third, [0, 1], "by both")
    assert (cache.get(second), cache.get(third)) == (None, "by both")


def test_packed_states_are_computed_once_for_each_value_of_the_bits_read():
    computed = []

    def both_low_bits(state):
        computed.append(state)
        return (state & 3 == 3, 3) if state & 1 else (False, 1)

    cache = PackedReadSetCache(both_low_bits)
    assert [cache.lookup(state) for state in (0, 2, 3, 7, 1)] == [False, False, True, True, False]
    assert computed == [0, 3, 1]
