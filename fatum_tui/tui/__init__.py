"""The full-screen front end, built on Textual.

- `drawing` turns the engine's view into lines of styled text. It does not import Textual.
- `widgets` is a small toolkit that puts such lines on the terminal. Its docstring says how, and why it exists.
- `screens` says what each screen draws, and what each key and click does.
- `fatum.tcss` defines the layout and the named styles, and `themes` their colours.
- `textual_internals` holds all that depends on more than Textual's public interface.

The words on the screen come from `fatum_tui.text`. No text is ever parsed as markup.
"""
