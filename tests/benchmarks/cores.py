from concurrent.futures import ProcessPoolExecutor

import django


def on_every_core(function, hands):
    """Only for what is counted in games or CPU time, which a second process does not change."""
    with ProcessPoolExecutor(initializer=django.setup) as pool:
        return list(pool.map(function, hands))
