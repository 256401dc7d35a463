"""Edits to a machine's text that leave the rest of it where it was, so that an error's line can be judged."""

from attrs import frozen
from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode


@frozen(eq=False)
class Entry:
    """One of a mapping or of a list. Only a mapping's has a `key`."""

    text: str
    parent: "Entry | None"
    key: ScalarNode | None
    value: object

    @classmethod
    def root(cls, text):
        return cls(text, None, None, YAML(typ="safe", pure=True).compose(text))

    @property
    def name(self):
        return self.key.value if self.key else None

    @property
    def word(self):
        return self.value.value if isinstance(self.value, ScalarNode) else None

    @property
    def start(self):
        return (self.key or self.value).start_mark.index

    @property
    def end(self):
        """A block's own mark is at whatever follows it."""
        return self.value.end_mark.index if self.word is not None or self.value.flow_style else self[-1].end

    @property
    def line(self):
        return self.text.count("\n", 0, self.start) + 1

    @property
    def is_shared(self):
        """With an anchor in it, or behind an alias, it stands for more than one place."""
        return "&" in self.text[self.start : self.end] or self.end <= self.start

    def __getitem__(self, index):
        if isinstance(self.value, MappingNode):
            return Entry(self.text, self, *self.value.value[index])
        if isinstance(self.value, SequenceNode):
            return Entry(self.text, self, None, self.value.value[index])
        raise IndexError

    def get(self, name):
        return next((each for each in self if each.name == name), ())

    def walk(self):
        if self.end > self.start:
            yield self
            for each in self:
                yield from each.walk() if each.start >= self.start else ()

    def with_key(self, words):
        return self._with(self.key.start_mark.index, self.key.end_mark.index, words)

    def with_value(self, words):
        return self._with(self.value.start_mark.index, self.end, words)

    def with_first(self, words):
        """For a mapping. In a block, what follows moves down a line."""
        start = self[0].start
        gap = ", " if self.value.flow_style else "\n" + " " * self[0].key.start_mark.column
        return self._with(start, start, words + gap)

    def without(self):
        text, start, end = self.text, self.start, self.end
        if len(self.parent.value.value) == 1:
            empty = " {}" if self.key else " []"
            return self._with(text.index(":", self.parent.key.end_mark.index) + 1, self.parent.end, empty)
        if not self.parent.value.flow_style:
            return self._with(text.rindex("\n", 0, start) + 1, end, "")
        if text[end] == ",":
            return self._with(start, end + 1, "")
        return self._with(text.rindex(",", 0, start), end, "")

    def _with(self, start, end, words):
        return self.text[:start] + words + "\n" * self.text.count("\n", start, end) + self.text[end:]
