package sshd

import (
	"net"
	"net/netip"
)

// subnet is what the limits count as one address: an IPv4 address, or an IPv6
// /64, since one machine may use any address in that.
type subnet netip.Prefix

// subnetOf gives the same subnet to all that are not IP addresses.
func subnetOf(remote net.Addr) subnet {
	parsed, _ := netip.ParseAddrPort(remote.String())
	address, bits := parsed.Addr().Unmap(), 64
	if address.Is4() {
		bits = 32
	}
	prefix, _ := address.Prefix(bits) // the length suits the address
	return subnet(prefix)
}
