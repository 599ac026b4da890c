import gc
import weakref

from printgen.app import garbage


def test_a_sweep_waits_for_a_rest_but_not_for_ever(monkeypatch):
    clock, sweeps, usual = {"now": 0, "used": 0}, [], gc.get_threshold()
    monkeypatch.setattr(garbage, "monotonic", lambda: clock["now"])
    monkeypatch.setattr(garbage, "process_time", lambda: clock["used"])
    monkeypatch.setattr(gc, "collect", lambda: sweeps.append(clock["now"]))
    with garbage.sweeping_at_rest() as sweep_if_due:
        for seconds, work in ((30, 1), (70, 0), (130, 1)):
            for _ in range(seconds):
                clock["now"] += 1
                clock["used"] += work
                sweep_if_due()
    assert sweeps == [41, 221]
    assert gc.get_threshold() == usual


def test_the_cycles_that_a_block_leaves_are_freed_at_its_end():
    class Page:
        pass

    with garbage.sweeping_at_rest(), garbage.sweeping_after():
        page = Page()
        page.itself, watched = page, weakref.ref(page)
        gc.collect()  # it is old now, as it would be by the end of a build
        del page
        assert watched()
    assert watched() is None
