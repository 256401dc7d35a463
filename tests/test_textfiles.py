import errno
import os
from pathlib import Path

import pytest

from fabrik.problems import ContentError
from fabrik.textfiles import write_atomically, write_together


@pytest.fixture
def file(tmp_path):
    (tmp_path / "file").write_bytes(b"the old text")
    return tmp_path / "file"


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_a_write_goes_through_a_link_and_keeps_the_mode(file, tmp_path, link):
    file.chmod(0o600)
    link(other := tmp_path / "other", file)
    write_atomically(other, b"new")
    assert (file.read_bytes(), file.stat().st_mode & 0o777, other.samefile(file)) == (b"new", 0o600, True)
    assert sorted(tmp_path.iterdir()) == [file, other]


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)


def test_a_read_only_file_and_a_loop_of_links_are_refused(file, tmp_path, monkeypatch):
    file.chmod(0o444)
    monkeypatch.setattr(os, "access", lambda path, _: path.stat().st_mode & 0o200)  # as for all but root
    with pytest.raises(ContentError, match="read-only"):
        write_atomically(file, b"new")
    (loop := tmp_path / "loop").symlink_to("loop")
    with pytest.raises(ContentError, match="cannot be written"):
        write_atomically(loop, b"new")
    assert (file.read_bytes(), loop.is_symlink()) == (b"the old text", True)


@pytest.mark.parametrize(("owner", "name"), [(os, "fsync"), (Path, "replace")])
def test_a_failure_at_the_last_file_leaves_all_as_it_was(file, tmp_path, monkeypatch, owner, name):
    real, calls = getattr(owner, name), []

    def fail_the_third(*arguments):
        calls.append(arguments)
        if len(calls) == 3:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(*arguments)

    monkeypatch.setattr(owner, name, fail_the_third)
    with pytest.raises(ContentError, match="last"):
        write_together({tmp_path / "new/folder/first": b"1", file: b"2", tmp_path / "last": b"3"})
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"the old text")
