"""Runs `in_a_namespace.py` inside a network of its own, which leads nowhere."""

import shutil
import subprocess
import sys

import pytest

from tests.browser.hosting import ROOT

# WebRTC finds no candidates on loopback alone. The second address stands for another network, such as a VPN.
NETWORK = """
ip link set lo up
ip link add name wifi type veth peer name vpn
ip address add 192.168.77.1/24 dev wifi
ip address add 172.30.0.1/24 dev vpn
ip link set wifi up
ip link set vpn up
ip route add default via 192.168.77.2
"""


def in_a_namespace(*command):
    setting_up = [
        "unshare",
        "--map-root-user",
        "--net",
        "sh",
        "-ec",
        f'PATH="$PATH:/usr/sbin:/sbin"{NETWORK} exec "$@"',
    ]
    return subprocess.run([*setting_up, "sh", *command], cwd=ROOT, capture_output=True, text=True, check=False)


def test_a_table_plays_over_webrtc_and_a_gm_picks_a_network(full):
    if not shutil.which("unshare"):
        pytest.skip("a network namespace needs Linux's unshare")
    if (tried := in_a_namespace("true")).returncode:
        pytest.skip(f"no network namespace can be made here: {tried.stderr.strip()}")
    inner = ["-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", "tests/browser/in_a_namespace.py"]
    ran = in_a_namespace(sys.executable, *inner, *["--full"] * full)
    assert ran.returncode == 0, ran.stdout[-8000:] + ran.stderr[-2000:]
