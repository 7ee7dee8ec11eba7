"""Where other devices can reach this machine."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Home routers use the first. Containers and VPNs tend to use the others.
LIKELIEST_FIRST = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0")))


def networks() -> dict[str, str]:
    """Each address, with the name of its interface. The likeliest to be the table's Wi-Fi comes first."""
    found = {
        IPv4Address(ip.ip): str(adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    usable = [address for address in found if not address.is_loopback and not address.is_link_local]
    usable.sort(key=lambda address: [address not in network for network in LIKELIEST_FIRST])
    return {str(address): found[address] for address in usable}
