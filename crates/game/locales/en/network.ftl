### Hosting, joining, the lobby, and what can go wrong with them.

net-your-name = Your name
net-note = A direct connection, with no account: for a LAN, a VPN or a forwarded port.

join-heading = Join
join-line = Invitation
join-hint = ADDR:PORT CODE
join-paste = Paste
join-problem = Problem
join-go = Join the match
join-calling = Calling the host
join-address = Address
join-empty = Type or paste the line that the host has sent you.
join-clipboard-empty = The clipboard has no text. Copy the host's line first.
join-bad-address = Begin with an address and a port, such as { $example }.
join-bad-code = The code is eight letters and digits, such as 7K2M-Q9XD.
join-code-refused = The host refused the code. Check it against the host's line.
join-unknown-address = Cannot find { $address }. Check its spelling.
join-nobody-listens = { $address } refused the connection. Is the host still waiting, and is that its port?
join-unreachable = Cannot reach { $address }. A direct connection needs a LAN, a VPN or a forwarded port.
join-no-host = No Twinwell host answers at { $address }.
join-impostor = Whoever answered does not know the code.

host-heading = Host
host-invite = Invite a friend
host-waiting = Waiting for a friend
host-copy = Copy
host-copied = Copied
host-send-the-line = Send this line to your friend. It lets one guest in, once.
host-no-network = This computer has no network address, so the line says { $address } and works only here.
host-only-virtual = This computer's only address is on { $interface }, a virtual network, so the line may work only here.
host-other-networks = If your friend is on another of your networks, replace { $named } with { $others }.
host-port-in-use = Port { $port } is in use. Close what is using it, or host with --bind ADDR:PORT.
host-wrong-code = A wrong code came from { $from }. Tries left: { $tries }
host-too-many-codes = { $count } wrong codes were tried. Host again for a new one.

lobby-title = Lobby
lobby-waiting = Waiting for the other player…
lobby-left-well = Left well
lobby-right-well = Right well
lobby-own-well = { $side } · you
lobby-is-ready = Ready
lobby-is-not-ready = Not ready
lobby-get-ready = I am ready
lobby-unready = I am not ready
lobby-you-choose = The match · you choose
lobby-host-chooses = The match · the host chooses
lobby-your-own = You
lobby-leave = Leave

## Why there is no connection, or is one no longer.

net-leaving = You left
net-left = The other player left
net-cut = The connection was cut
net-silent = The connection was cut: the other end fell silent
net-desync = The two games differ. Check that both run the same Twinwell
net-breach = The other end broke the protocol, so the match was stopped
net-refused = The other end found a fault in this end's game, and stopped
net-own-fault = This end cannot go on: { $cause }
net-no-connection = There is no connection: { $cause }
net-theirs-is-older = The other player's Twinwell is too old to play this one. They need to update it.
net-ours-is-older = This Twinwell is too old to play the other player's. Update it.
net-older-rival = The other player's Twinwell is older, so this match goes without: { $things }
