"""The small toolkit that every screen is made of.

A screen has one main `Page`, and a function that fills a `PageLayout` with `Section`s of lines. Some lines are
`PageOption`s, on which the highlight can rest. The page shares its height among the sections, scrolls each in a
`SectionViewport`, and repaints the rows that changed. `Bar` and `KeyBar` are the top and bottom lines, and
`TextField` is a line being typed, which a page draws. To change what is shown, change the state and call `redraw`.

Textual's stock widgets (`OptionList`, `Input`, `Footer` and the rest) are not used, for these reasons:

- Speed. A new scene mounts no widget and needs no layout pass: only its lines are drawn again.
- Safety. Lines go to the terminal as segments, so an author's text cannot be taken for markup.
- Small terminals. The story, a fight's table and the actions divide the rows by what each needs, and new text is
  seen before an action can be chosen. That takes one widget that knows them all.
- Access. The terminal's own cursor stays on the highlight, where braille displays and magnifiers follow it.
"""
