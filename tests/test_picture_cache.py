from bot.runtime import picture_cache
from bot.runtime.picture_cache import DiskCache


def test_the_least_recently_used_go_first_and_the_rest_outlast_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(picture_cache, "MOST_BYTES", 250)
    cache = DiskCache(tmp_path / "cache")
    for key in "ab":
        cache.put(key, key.encode() * 100)
    cache.get("a")
    cache.put("c", b"c" * 100)
    reopened = DiskCache(tmp_path / "cache")
    assert [reopened.get(key) for key in "abc"] == [b"a" * 100, None, b"c" * 100]
    reopened.put("d", b"d" * 100)
    assert len(list((tmp_path / "cache").iterdir())) == 2


def test_a_file_that_was_cut_short_or_deleted_is_not_used(tmp_path):
    cache = DiskCache(tmp_path)
    cache.put("a", b"whole picture")
    (file,) = tmp_path.iterdir()
    for length in (10, 4, 0):
        file.write_bytes(file.read_bytes()[:length])
        assert cache.get("a") is None
    file.unlink()
    assert cache.get("a") is None


def test_a_folder_that_cannot_be_written_costs_only_the_cache(tmp_path):
    (tmp_path / "cache").write_text("a file in its place")
    cache = DiskCache(tmp_path / "cache")
    cache.put("a", b"picture")
    assert cache.get("a") is None
