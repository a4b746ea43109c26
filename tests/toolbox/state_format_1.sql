-- A dump of a real state file of format 1.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE records (owner, name, id INTEGER, body, PRIMARY KEY (owner, name, id));
INSERT INTO "records" VALUES('','task',1,'{"id": 1, "title": "Call Zo\u00eb", "done": true}');
INSERT INTO "records" VALUES('','ticket',123,'{"id": 123, "issue": "A desk lamp arrived with a cracked shade.", "status": "in progress", "note": "A replacement ships on Friday.", "source": "sample data"}');
CREATE TABLE replies (key PRIMARY KEY, result);
INSERT INTO "replies" VALUES('32d98da91912d1bf6fe2e2364f5e1273a5f4666fec573583e3c56270dfc11b45','{"id": 1, "title": "Call Zo\u00eb", "done": false}');
COMMIT;
