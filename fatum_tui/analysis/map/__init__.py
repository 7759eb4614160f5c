"""The story's map: which scenes lead where, as an outline, in Mermaid and in Graphviz."""
