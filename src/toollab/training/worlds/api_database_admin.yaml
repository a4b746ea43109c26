tools:
  db.create_index:
    doc: Builds an index on an existing table. A normal build blocks writes until it is finished.
    changes: true
    params:
      table: str | Schema-qualified, e.g. public.users. Tables live in public unless stated
      columns: str[] | In index order
      unique: bool = false
      concurrently: bool = false | Build without blocking writes
    returns: "{'created': true}"
  db.grant:
    doc: Gives a role additional privileges on one table. Existing privileges are never taken away.
    changes: true
    params:
      role: str
      table: str | Schema-qualified, e.g. public.users
      privileges: {type: array, items: {type: string, enum: [SELECT, INSERT, UPDATE, DELETE]}}
    returns: "{'granted': privileges}"
  slow_queries:
    doc: Reads the statement log of a database and returns the statements that ran longer than a threshold.
    params:
      database: str
      threshold_ms: int = 1000 | In milliseconds
      top: int = 10 | How many to return
    returns: "{'found': rand(0, 5)}"
  takeSnapshot:
    doc: Takes an on-demand backup of a whole database.
    changes: true
    params:
      database: str
      retention: str = P7D | How long to keep it, as an ISO 8601 duration in days
      options?: {type: object, properties: {compression: {type: string, enum: [gzip, zstd]}, schema_only: {type: boolean}}}
    returns: "{'snapshot': 'snap-' ~ rand(100, 999)}"
scripts:
  - |
    kind: single
    user: Seq Scan on orders (cost=0.00..91822.10 rows=12) Filter: (shop_id = 7 AND placed_at > $1)\nExecution Time: 8412 ms\nindex those two columns in that order. it's prod so writes can't be locked
    think: I need to build the index without locking, and I have the table and columns.
    call: db_create_index(table='public.orders', columns=['shop_id', 'placed_at'], concurrently=true)
  - |
    kind: single
    user: Our importer dies with "permission denied for table rates". It logs in as etl_bot and the table is in the billing schema. It must read and add rows, nothing else.
    think: I need to give the importer access, and I have the role, table and privileges.
    call: db_grant(role='etl_bot', table='billing.rates', privileges=['SELECT', 'INSERT'])
  - |
    kind: single
    let n: rand(3, 8)
    user: Привет! База storefront тормозит с утра. Покажи {{n}} худших запросов дольше 2,5 секунды.
    think: I need the slowest queries, and I have the database.
    call: slow_queries(database='storefront', threshold_ms=2500, top=n)
  - |
    kind: single
    user: Migration 0142 goes out tonight and I'm nervous. Back up ledger first, zstd, and hang on to it for three weeks.
    think: I need to make a backup, and I have the database.
    call: takeSnapshot(database='ledger', retention='P21D', options={'compression': 'zstd'})
  - |
    kind: parallel
    user: Approved by Ingrid (CHG-881): read-only for the roles analyst and auditor on hr.leave and hr.grades.
    think: I need to give both roles access to both tables, and I have the roles, tables and privileges.
    call: db_grant(role='analyst', table='hr.leave', privileges=['SELECT'])
    call: db_grant(role='analyst', table='hr.grades', privileges=['SELECT'])
    call: db_grant(role='auditor', table='hr.leave', privileges=['SELECT'])
    call: db_grant(role='auditor', table='hr.grades', privileges=['SELECT'])
  - |
    kind: parallel
    system: You are a DBA assistant. Company policy is that every backup is kept for 30 days.
    user: snapshot auth, catalog and events pls
    think: I need to make three backups, and I have the databases.
    call: takeSnapshot(database='auth', retention='P30D')
    call: takeSnapshot(database='catalog', retention='P30D')
    call: takeSnapshot(database='events', retention='P30D')
  - |
    kind: parallel
    user: On members I want one index on email that forbids duplicates, and a separate plain one on last_seen.
    think: I need to build both indexes, and I have the table and columns.
    call: db_create_index(table='public.members', columns=['email'], unique=true)
    call: db_create_index(table='public.members', columns=['last_seen'])
  - |
    kind: parallel
    user: The consultant wants two things from warehouse: a dump of the structure with no data, and whatever takes over half a second.
    think: I need to dump the structure and list slow queries, and I have the database.
    call: takeSnapshot(database='warehouse', options={'schema_only': true})
    call: slow_queries(database='warehouse', threshold_ms=500)
  - |
    kind: parallel
    user: new cleanup job: let role janitor remove rows from app.sessions, and index expires_at there so it doesn't crawl
    think: I need to give access and build the index, and I have the role, table, privilege and column.
    call: db_grant(role='janitor', table='app.sessions', privileges=['DELETE'])
    call: db_create_index(table='app.sessions', columns=['expires_at'])
  - |
    kind: ask
    offer: db_grant
    user: Give the new intern read access to sales.leads, she starts Monday.
    think: I need to give her access, and I have the table but no role, so I must ask.
    say: What is her database role called?
    user: jkowal
    think: I need to give her access, and I have the role, table and privilege.
    call: db_grant(role='jkowal', table='sales.leads', privileges=['SELECT'])
  - |
    kind: no_fit
    offer: db_grant
    user: The contractor left. Take UPDATE on public.invoices away from ext_dev.
    think: I need to revoke a privilege, but no tool fits.
    say: I can't revoke privileges, only grant them.
  - |
    kind: no_fit
    offer: takeSnapshot
    user: someone truncated a table, roll catalog back to snap-412 NOW
    think: I need to restore a backup, but no tool fits.
    say: I can't restore backups, so please contact your on-call DBA right away.
  - |
    kind: no_tool
    offer: slow_queries
    user: What does ACID stand for in databases?
    think: I need the meaning of ACID, which takes no tool.
    say: Atomicity, consistency, isolation and durability.
