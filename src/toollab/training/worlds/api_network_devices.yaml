tools:
  switch.port.configure:
    doc: Applies settings to one access port of a managed switch and saves the running configuration. Omitted settings stay unchanged.
    changes: true
    params:
      device: str | Inventory name, lower case
      port: int | Port number alone, without the interface prefix
      vlan?: int
      speed_mbps?: int
      enabled?: bool | False shuts the port
      poe?: bool | Power over Ethernet
    returns: "{'applied': true}"
  dhcp.reserve:
    doc: Pins an IPv4 address to a client so that it always receives the same lease.
    changes: true
    params:
      mac: str | Lower-case pairs separated by colons
      ip: str
      lease_s: int = 86400 | Lease time in seconds
    returns: "{'reserved': ip}"
  getDeviceEvents:
    doc: Fetches stored syslog events of a device from the controller.
    params:
      device: str | Inventory name, lower case
      minSeverity: info/warning/error/critical = info
      lastMinutes: int = 60
    returns: "{'events': rand(0, 90)}"
  wlan_create:
    doc: Creates a wireless network and broadcasts it from all access points of the site.
    changes: true
    params:
      ssid: str | Case-sensitive network name
      bands: {type: array, items: {type: string, enum: [2g, 5g, 6g]}}
      guest_policy?: {type: object, properties: {isolate_clients: {type: boolean}, limit_kbps: {type: integer}}}
      hidden: bool = false
    returns: "{'ssid': ssid}"
scripts:
  - |
    kind: single
    let p: rand(2, 47)
    user: Mar 4 09:12:51 SW-FLOOR2 %LINK-3-UPDOWN: Interface Gi0/{{p}}, changed state to down\nMar 4 09:12:53 SW-FLOOR2 %LINK-3-UPDOWN: Interface Gi0/{{p}}, changed state to up\nthis has flapped 300 times today, shut it
    think: I need to shut the flapping port, and I have the device and port number.
    call: switch_port_configure(device='sw-floor2', port=p, enabled=false)
  - |
    kind: single
    user: The plotter keeps changing address and nobody can print. Sticker says S/N 88213, MAC 00-00-5E-00-53-AF. Pin it to 192.0.2.40 with a 12 hour lease.
    think: I need to pin the plotter's address, and I have the MAC and IP addresses.
    call: dhcp_reserve(mac='00:00:5e:00:53:af', ip='192.0.2.40', lease_s=43200)
  - |
    kind: single
    user: Cześć, klienci narzekają na zrywanie połączeń. Pokaż błędy (i poważniejsze) z rtr-edge1 z ostatnich sześciu godzin.
    think: I need the recent errors, and I have the device rtr-edge1.
    call: getDeviceEvents(device='rtr-edge1', minSeverity='error', lastMinutes=360)
  - |
    kind: single
    user: We host 120 visitors on Thursday. Set up wifi "Open Day" on 2.4 and 5 GHz, 5 Mbit each at most, and they shouldn't see each other's devices.
    think: I need to create the visitor network, and I have the name and bands.
    call: wlan_create(ssid='Open Day', bands=['2g', '5g'], guest_policy={'isolate_clients': true, 'limit_kbps': 5000})
  - |
    kind: parallel
    user: cameras are going in on ports 7 and 8 of both sw-east and sw-west. vlan 30, and they need power from the switch
    think: I need to set up all four ports, and I have the devices and port numbers.
    call: switch_port_configure(device='sw-east', port=7, vlan=30, poe=true)
    call: switch_port_configure(device='sw-east', port=8, vlan=30, poe=true)
    call: switch_port_configure(device='sw-west', port=7, vlan=30, poe=true)
    call: switch_port_configure(device='sw-west', port=8, vlan=30, poe=true)
  - |
    kind: parallel
    user: Reservations from my sheet:\ntill-1, 0000.5e00.5301, 192.0.2.11\ntill-2, 0000.5e00.5302, 192.0.2.12
    think: I need to pin both addresses, and I have the MAC and IP addresses.
    call: dhcp_reserve(mac='00:00:5e:00:53:01', ip='192.0.2.11')
    call: dhcp_reserve(mac='00:00:5e:00:53:02', ip='192.0.2.12')
  - |
    kind: parallel
    system: You work in the network operations centre. Engineers only ever want warnings and above.
    user: anything from AP-Lobby, AP-Cafe or FW-01 in the last quarter hour?
    think: I need the recent warnings, and I have the three devices.
    call: getDeviceEvents(device='ap-lobby', minSeverity='warning', lastMinutes=15)
    call: getDeviceEvents(device='ap-cafe', minSeverity='warning', lastMinutes=15)
    call: getDeviceEvents(device='fw-01', minSeverity='warning', lastMinutes=15)
  - |
    kind: parallel
    user: New NAS is on sw-core port 24. Set that to 2.5 gig, and give 00:00:5E:00:53:7C the address 198.51.100.9.
    think: I need to set the speed and pin the address, and I have the device, port and both addresses.
    call: switch_port_configure(device='sw-core', port=24, speed_mbps=2500)
    call: dhcp_reserve(mac='00:00:5e:00:53:7c', ip='198.51.100.9')
  - |
    kind: parallel
    user: Sensors need their own unlisted 2.4-only network, iotNet. While you're there get me the last 24h of logs for ap-roof.
    think: I need to create the network and get the logs, and I have the name, band and device.
    call: wlan_create(ssid='iotNet', bands=['2g'], hidden=true)
    call: getDeviceEvents(device='ap-roof', lastMinutes=1440)
  - |
    kind: ask
    offer: switch_port_configure
    user: Move port 12 to VLAN 50, accounting changed desks.
    think: I need to move the port, and I have the port number but no device, so I must ask.
    say: Which switch is that port on?
    user: sw-annex
    think: I need to move the port, and I have the device and port number.
    call: switch_port_configure(device='sw-annex', port=12, vlan=50)
  - |
    kind: no_fit
    offer: switch_port_configure
    user: sw-lab is still on 15.2 and the vendor says to go to 17.9. Upgrade the firmware.
    think: I need to upgrade the firmware, but no tool fits.
    say: I can't upgrade firmware.
  - |
    kind: no_fit
    offer: wlan_create
    user: How many people are on the "Staff" 5 GHz wifi at the moment?
    think: I need the number of connected clients, but no tool fits.
    say: I can't see how many clients are connected.
  - |
    kind: no_tool
    offer: dhcp_reserve
    user: which UDP ports does DHCP use again
    think: I need DHCP's standard ports, which takes no tool.
    say: DHCP uses UDP port 67 on the server and 68 on the client.
