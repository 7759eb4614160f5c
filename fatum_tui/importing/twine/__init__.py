"""Read a Twine 2 story, from HTML or Twee 3, into the intermediate form.

`container` takes out the passages, and `harlowe`, `sugarcube` or `chapbook` parses each to `nodes`. `translate` makes
statements of those. `jumps` and `unset` settle what depends on the whole story, `layout` places the links, and `turns`
ends each passage with a choice or an ending. `reader` runs them in that order.
"""
