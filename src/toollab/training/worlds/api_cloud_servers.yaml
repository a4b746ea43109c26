tools:
  compute.instances.create:
    doc: Provisions one new virtual machine in the given region and boots it. Billing starts as soon as the machine is running.
    changes: true
    params:
      name: str | Host name of the machine
      region: fra1/nyc3/sgp1/syd1 | Data centre (Frankfurt, New York, Singapore, Sydney)
      memory_mb: int | RAM in megabytes, where 1 GB is 1024 MB
      vcpus: int = 1 | Number of virtual cores
      image: str = ubuntu-24.04 | OS image as lower-case name-version, e.g. fedora-40
      backups: bool = false | Whether nightly backups are taken
    returns: "{'id': 'vm-' ~ rand(1000, 9999), 'state': 'booting'}"
  compute.instances.power:
    doc: Sends a power action to an existing machine. Does not resize, move or delete it.
    changes: true
    params:
      instance_id: str | Identifier such as vm-1234
      action: start/stop/reboot
      force: bool = false | Skip the graceful shutdown
    returns: "{'accepted': true}"
  GetMetricSeries:
    doc: Retrieves the monitoring time series of one machine over a trailing window, for dashboards and incident review.
    params:
      instanceId: str
      metric: cpu_pct/mem_pct/disk_iops/net_out
      windowSeconds: int = 3600 | Length of the trailing window in seconds
    returns: "{'mean': rand(10, 60), 'peak': rand(61, 99)}"
  set_labels:
    doc: Attaches key-value labels to one or more machines.
    changes: true
    params:
      instance_ids: str[]
      labels: dict | Label names mapped to their string values
    returns: "{'updated': len(instance_ids)}"
scripts:
  - |
    kind: single
    pick n: ['etl-worker-2', 'intranet-stg', 'kiosk-api']
    user: We onboarded 40 new people in the Singapore office and they say our Frankfurt box is painfully slow for them. Spin up one local to them called {{n}}, 8 GB RAM, four cores, Debian 12.
    think: I need to create the machine, and I have the name, region and memory.
    call: compute_instances_create(name=n, region='sgp1', memory_mb=8192, vcpus=4, image='debian-12')
  - |
    kind: single
    let v: 'vm-' ~ rand(1000, 9999)
    system: You are the on-call assistant of the platform team. Act on clear requests without delay.
    user: [03:12:44] {{v}} kernel: watchdog: BUG: soft lockup - CPU 3 stuck for 22s\n[03:13:10] sshd timeout\nit's ignoring graceful shutdown, hard reboot it
    think: I need to force a reboot, and I have the machine {{v}}.
    call: compute_instances_power(instance_id=v, action='reboot', force=true)
  - |
    kind: single
    user: Hallo, unsere App auf vm-7730 wurde zweimal vom OOM-Killer beendet. Zeig mir bitte die Speicherauslastung der letzten 15 Minuten. Gruß, Jörg
    think: I need the recent memory use, and I have the machine vm-7730.
    call: GetMetricSeries(instanceId='vm-7730', metric='mem_pct', windowSeconds=900)
  - |
    kind: single
    user: Finance can't attribute last month's spend (ref FIN-2291). Put team=risk and env=prod on vm-2210, vm-2211 and vm-3094.\n--\nAmara Obi | FinOps
    think: I need to label the three machines, and I have the IDs and labels.
    call: set_labels(instance_ids=['vm-2210', 'vm-2211', 'vm-3094'], labels={'team': 'risk', 'env': 'prod'})
  - |
    kind: parallel
    user: writing the postmortem, need processor load and outbound traffic for both vm-5001 and vm-5002, last two hours
    think: I need both measures for both machines, and I have the machines vm-5001 and vm-5002.
    call: GetMetricSeries(instanceId='vm-5001', metric='cpu_pct', windowSeconds=7200)
    call: GetMetricSeries(instanceId='vm-5001', metric='net_out', windowSeconds=7200)
    call: GetMetricSeries(instanceId='vm-5002', metric='cpu_pct', windowSeconds=7200)
    call: GetMetricSeries(instanceId='vm-5002', metric='net_out', windowSeconds=7200)
  - |
    kind: parallel
    user: The demo is over. Shut down vm-1180 and vm-1181, leave vm-1182 alone since Priya is on it, and bring vm-9044 back up.
    think: I need to stop two machines and start one, and I have the three machines.
    call: compute_instances_power(instance_id='vm-1180', action='stop')
    call: compute_instances_power(instance_id='vm-1181', action='stop')
    call: compute_instances_power(instance_id='vm-9044', action='start')
  - |
    kind: parallel
    user: Two relays please, 2 GB each: relay-us in New York and relay-au in Sydney. Only the Sydney one needs backing up.
    think: I need to create both relays, and I have the names, regions and memory.
    call: compute_instances_create(name='relay-us', region='nyc3', memory_mb=2048)
    call: compute_instances_create(name='relay-au', region='syd1', memory_mb=2048, backups=true)
  - |
    kind: parallel
    user: vm-6120 is being retired so label it status=retired. Unrelated, customers on vm-6300 report slow writes, what's its disk activity like?
    think: I need to label one machine and get the other's disk activity, and I have the IDs and label.
    call: set_labels(instance_ids=['vm-6120'], labels={'status': 'retired'})
    call: GetMetricSeries(instanceId='vm-6300', metric='disk_iops')
  - |
    kind: parallel
    user: From standup:\n- restart vm-4417\n- new 512 MB box "cron-eu" in Frankfurt\n- Lars to talk to legal (not for you)\n- pull CPU of vm-4090 for the past 10 min
    think: I need a restart, a new machine and CPU use, and I have the IDs, name, region and memory.
    call: compute_instances_power(instance_id='vm-4417', action='reboot')
    call: compute_instances_create(name='cron-eu', region='fra1', memory_mb=512)
    call: GetMetricSeries(instanceId='vm-4090', metric='cpu_pct', windowSeconds=600)
  - |
    kind: ask
    offer: compute_instances_power
    user: One of the servers is acting up again, same as last week. Can you reboot it?
    think: I need to reboot the machine, but I have no machine ID, so I must ask.
    say: What is the ID of the machine to reboot?
  - |
    kind: no_fit
    offer: compute_instances_power
    user: vm-8812 keeps running out of room, df says 98% on /var. Grow its disk to 200 GB.
    think: I need to grow the disk, but no tool fits.
    say: I can't resize disks, so that will have to be done another way.
  - |
    kind: no_fit
    offer: GetMetricSeries
    user: How much has vm-3301 cost us over the last 24 hours?
    think: I need the machine's cost, but no tool fits.
    say: I can't see what a machine costs, only its usage.
  - |
    kind: no_tool
    offer: compute_instances_create
    user: before I order a 4 GB server in fra1, what actually is a vCPU?
    think: I need the meaning of vCPU, which takes no tool.
    say: A vCPU is a virtual machine's share of a physical processor, usually one hardware thread.
