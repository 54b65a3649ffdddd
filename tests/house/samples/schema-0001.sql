BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE chat (
	gathering VARCHAR(32) NOT NULL,
	n INTEGER NOT NULL,
	time DOUBLE NOT NULL,
	member VARCHAR(32),
	name TEXT,
	text TEXT NOT NULL,
	PRIMARY KEY (gathering, n),
	FOREIGN KEY(gathering) REFERENCES gatherings (id)
);
INSERT INTO "chat" VALUES('ee64562f8cb1d7049386f477',1,1.79818866955261969561e+09,NULL,NULL,'Oren comes in.');
INSERT INTO "chat" VALUES('ee64562f8cb1d7049386f477',2,1.79818866959419417384e+09,'m2','Oren','Another round? 🍺');
CREATE TABLE door_keys (
	digest VARCHAR(64) NOT NULL,
	gathering VARCHAR(32) NOT NULL,
	member VARCHAR(32) NOT NULL,
	expires DOUBLE NOT NULL,
	PRIMARY KEY (digest),
	FOREIGN KEY(gathering) REFERENCES gatherings (id)
);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL,
	owner VARCHAR(64) NOT NULL,
	started DOUBLE NOT NULL,
	"plan" JSON NOT NULL,
	deal TEXT NOT NULL,
	status VARCHAR(16) NOT NULL,
	undos INTEGER NOT NULL,
	stand_ins JSON NOT NULL,
	result JSON,
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('3b2f6cc8f786a5b9cb976d39','gathering:ee64562f8cb1d7049386f477',1.79818866955321574217e+09,'{"id": "3b2f6cc8f786a5b9cb976d39", "owner": "gathering:ee64562f8cb1d7049386f477", "game": "suits", "players": [{"name": "Ilse", "member": "m1", "bot": null, "seed": null, "token_hash": null}, {"name": "Oren", "member": "m2", "bot": null, "seed": null, "token_hash": null}], "stake": 5, "rules": {"top_rank": "kings", "rounds": 3}, "clock": null, "pause": 1.1, "chance": [], "about": {}}','sun-kings
stone-fate
wind-death
wind-truth
wind-kings
sun-truth
water-death
sun-deceit
water-truth
stone-life','over',0,'[]','{"status": "over", "winner": 1, "payoffs": [-5, 5], "text": "Oren wins 5 coins."}');
INSERT INTO "games" VALUES('d344813935d82a91bda52ef9','gathering:ee64562f8cb1d7049386f477',1.79818866959468436246e+09,'{"id": "d344813935d82a91bda52ef9", "owner": "gathering:ee64562f8cb1d7049386f477", "game": "floop", "players": [{"name": "Oren", "member": "m2", "bot": null, "seed": null, "token_hash": null}, {"name": "Ilse", "member": "m1", "bot": null, "seed": null, "token_hash": null}], "stake": 2, "rules": {"floop": "anytime", "surrender": "stand", "majority": "more", "courts": "ten", "ace": 11}, "clock": null, "pause": 1.1, "chance": [], "about": {}}','4C
7S
AC
8D
JD
4H
5C
5S
10D
10H','playing',0,'[]',NULL);
CREATE TABLE gatherings (
	id VARCHAR(32) NOT NULL,
	changed DOUBLE NOT NULL,
	state TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "gatherings" VALUES('ee64562f8cb1d7049386f477',1.79818866959471249577e+09,'{"title":"Samples","invite":"0c0b74bb2fbf52fcef57f245","purse":100,"locked":false,"approval":false,"top_up":false,"speed":"normal","members":{"m1":{"id":"m1","name":"Ilse","bot":null,"token_hash":"a772ab7ddcccda30e9c90194db6ae5ea4f498781b54d804cf517ef3517d76c7b","purse":93,"bet":null,"muted":false,"waiting":false,"wants_table":null},"m2":{"id":"m2","name":"Oren","bot":null,"token_hash":"0192e4a06e115c65ee01b0f52161b803db8076292cecff983b5d956ae210ca5d","purse":103,"bet":null,"muted":false,"waiting":false,"wants_table":null}},"tables":{"t1":{"id":"t1","name":"Main table","setup":{"game":"floop","players":2,"stake":2,"rules":{"floop":"anytime","surrender":"stand","majority":"more","courts":"ten","ace":11},"clock":null,"bets":null},"seats":["m1","m2"],"queue":[],"game":"d344813935d82a91bda52ef9","stakes":{"m2":2,"m1":2},"deals":2}},"history":[{"game":"3b2f6cc8f786a5b9cb976d39","table":"t1","title":"Suits","status":"over","text":"Oren wins 5 coins.","payoffs":{"m1":-5,"m2":5}}],"members_made":2,"tables_made":1,"entries_made":7,"messages_made":2}');
CREATE TABLE ledger (
	gathering VARCHAR(32) NOT NULL,
	n INTEGER NOT NULL,
	time DOUBLE NOT NULL,
	payer VARCHAR(32) NOT NULL,
	payer_name TEXT NOT NULL,
	payee VARCHAR(32) NOT NULL,
	payee_name TEXT NOT NULL,
	coins BIGINT NOT NULL CHECK (coins > 0),
	reason TEXT NOT NULL,
	game VARCHAR(32),
	PRIMARY KEY (gathering, n),
	FOREIGN KEY(gathering) REFERENCES gatherings (id)
);
INSERT INTO "ledger" VALUES('ee64562f8cb1d7049386f477',1,1.79818866953889012335e+09,'house','The house','m1','Ilse',100,'Starting purse',NULL);
INSERT INTO "ledger" VALUES('ee64562f8cb1d7049386f477',2,1.7981886695525901318e+09,'house','The house','m2','Oren',100,'Starting purse',NULL);
INSERT INTO "ledger" VALUES('ee64562f8cb1d7049386f477',3,1.79818866955272889133e+09,'m1','Ilse','pot','The pot',5,'Suits: stake','3b2f6cc8f786a5b9cb976d39');
INSERT INTO "ledger" VALUES('ee64562f8cb1d7049386f477',4,1.79818866955273652078e+09,'m2','Oren','pot','The pot',5,'Suits: stake','3b2f6cc8f786a5b9cb976d39');
INSERT INTO "ledger" VALUES('ee64562f8cb1d7049386f477',5,1.7981886695768361092e+09,'pot','The pot','m2','Oren',10,'Suits: winnings','3b2f6cc8f786a5b9cb976d39');
INSERT INTO "ledger" VALUES('ee64562f8cb1d7049386f477',6,1.79818866959443902971e+09,'m2','Oren','pot','The pot',2,'Floop: stake','d344813935d82a91bda52ef9');
INSERT INTO "ledger" VALUES('ee64562f8cb1d7049386f477',7,1.7981886695944445133e+09,'m1','Ilse','pot','The pot',2,'Floop: stake','d344813935d82a91bda52ef9');
CREATE TABLE moves (
	game VARCHAR(32) NOT NULL,
	n INTEGER NOT NULL,
	seat INTEGER NOT NULL,
	move TEXT NOT NULL,
	chance TEXT NOT NULL,
	PRIMARY KEY (game, n),
	FOREIGN KEY(game) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('3b2f6cc8f786a5b9cb976d39',0,0,'fold','');
INSERT INTO "moves" VALUES('d344813935d82a91bda52ef9',0,0,'play 8D','');
INSERT INTO "moves" VALUES('d344813935d82a91bda52ef9',1,1,'play 4H','');
INSERT INTO "moves" VALUES('d344813935d82a91bda52ef9',2,0,'play JD','');
INSERT INTO "moves" VALUES('d344813935d82a91bda52ef9',3,1,'play 10H','');
INSERT INTO "moves" VALUES('d344813935d82a91bda52ef9',4,0,'play 4C','');
INSERT INTO "moves" VALUES('d344813935d82a91bda52ef9',5,1,'play 10D','');
CREATE INDEX ix_gatherings_changed ON gatherings (changed);
CREATE INDEX ix_door_keys_gathering ON door_keys (gathering);
CREATE INDEX ix_games_owner ON games (owner);
COMMIT;
