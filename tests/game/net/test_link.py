"""A guest's connection."""

import socket

from websockets.server import ServerProtocol

from game.net.addresses import Address
from game.net.link import Link, Opened


def test_a_link_that_is_stopped_while_it_says_goodbye_leaves_no_socket_open():
    with socket.create_server(("127.0.0.1", 0)) as server:
        link, protocol = Link([Address(*server.getsockname())]), ServerProtocol()
        with server.accept()[0] as host:
            host.settimeout(10)
            protocol.receive_data(host.recv(4096))
            protocol.send_response(protocol.accept(protocol.events_received()[0]))
            host.sendall(b"".join(protocol.data_to_send()))
            assert isinstance(link.inbox.get(timeout=10), Opened)
            link.close()
            assert host.recv(4096)  # the goodbye, which is never answered
            link.close()
            assert host.recv(4096) == b""
