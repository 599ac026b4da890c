import gc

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
