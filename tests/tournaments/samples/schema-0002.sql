BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "games" VALUES('4b31fba30774eb00c192e47b','tournament:d2b2631c8148400cd85dec31',1.79819140452541351322e+09,'{"id": "4b31fba30774eb00c192e47b", "owner": "tournament:d2b2631c8148400cd85dec31", "game": "floop", "players": [{"name": "Corvin Oakum", "member": null, "bot": "regular", "seed": null, "token_hash": null}, {"name": "Ansel Ashgrove", "member": null, "bot": "regular", "seed": null, "token_hash": null}], "stake": 0, "rules": {"floop": "anytime", "surrender": "stand", "majority": "more", "courts": "ten", "ace": 1}, "clock": 45.0, "pause": 0.0, "chance": ["9D", "7H", "3S", "4D", "10D", "AD", "AH", "JD", "6C", "2S", "3H", "3C", "9H", "JH", "8H", "6D", "QH", "7D", "AS", "10S", "QC", "5S", "7C", "KS", "QS", "5H", "KH", "10C", "6S", "9C", "8D", "JC", "5C", "2D", "9S", "5D", "KD", "KC", "8S", "7S", "4C", "4H", "4S", "10H", "3D", "AC", "2C", "2H", "JS", "6H", "QD", "8C"], "about": {"dealer": "Benedetta Delacorte", "hash": "05e76e6fb1d573ef1a7981c50cfa89b3751cfba8916971ceb2be9c9562cfa523", "caption": "Finished: Semi-finals, table 2", "link": "/t/d2b2631c8148400cd85dec31"}}','9D
7H
3S
4D
10D
AD
AH
JD
6C
2S','over',0,'[]','{"status": "over", "winner": 1, "payoffs": [0, 0], "text": "Ansel Ashgrove wins."}');
INSERT INTO "games" VALUES('c797dc2a10de01bd354d4b7c','tournament:d2b2631c8148400cd85dec31',1.79819140478063702577e+09,'{"id": "c797dc2a10de01bd354d4b7c", "owner": "tournament:d2b2631c8148400cd85dec31", "game": "floop", "players": [{"name": "Ansel Ashgrove", "member": null, "bot": "regular", "seed": null, "token_hash": null}, {"name": "Brisa Harrow", "member": null, "bot": "regular", "seed": null, "token_hash": null}], "stake": 0, "rules": {"floop": "anytime", "surrender": "stand", "majority": "more", "courts": "ten", "ace": 1}, "clock": 45.0, "pause": 0.0, "chance": ["9C", "AD", "7H", "4C", "10D", "9D", "2H", "3D", "KH", "4H", "JS", "3H", "AH", "KD", "5D", "2S", "3S", "JH", "7C", "2D", "QS", "6D", "AC", "6C", "7S", "7D", "2C", "JC", "5S", "JD", "6H", "8S", "KS", "10C", "8H", "6S", "AS", "QH", "8C", "3C", "KC", "5C", "10S", "4D", "5H", "QD", "8D", "10H", "9S", "4S", "9H", "QC"], "about": {"dealer": "Aurelio Voss", "hash": "2c2f3e12a3104437047039cb664f5f4214da2fdcfec66c720c2fea5995de4438", "caption": "Finished: Final, table 1", "link": "/t/d2b2631c8148400cd85dec31"}}','9C
AD
7H
4C
10D
9D
2H
3D
KH
4H','over',0,'[]','{"status": "over", "winner": 1, "payoffs": [0, 0], "text": "Brisa Harrow wins."}');
INSERT INTO "games" VALUES('b6af63e1bf4515eb35c82c5d','tournament:1792fe566b67eb73c941bfdb',1.79819140547883296013e+09,'{"id": "b6af63e1bf4515eb35c82c5d", "owner": "tournament:1792fe566b67eb73c941bfdb", "game": "floop", "players": [{"name": "Ansel Ashgrove", "member": null, "bot": "regular", "seed": null, "token_hash": null}, {"name": "Brisa Harrow", "member": null, "bot": "regular", "seed": null, "token_hash": null}], "stake": 0, "rules": {"floop": "anytime", "surrender": "stand", "majority": "more", "courts": "ten", "ace": 11}, "clock": 600.0, "pause": 0.0, "chance": ["JD", "6C", "3S", "KD", "KS", "7C", "7D", "4H", "2C", "4D", "3H", "8S", "8H", "7H", "KC", "9S", "QD", "JC", "AS", "5C", "9C", "4C", "5H", "10D", "10C", "10S", "JS", "QS", "8C", "KH", "6H", "AH", "AC", "6S", "AD", "2S", "2D", "2H", "5S", "5D", "4S", "3D", "7S", "JH", "9D", "QH", "9H", "10H", "QC", "8D", "6D", "3C"], "about": {"dealer": "Benedetta Delacorte", "hash": "7d9b89c7c2760dcf1acafe5fba3d09497f1d7e9f0c116ef94810269cde08b8b9", "caption": "Under way \ud83c\udf7a: Round 1, table 2", "link": "/t/1792fe566b67eb73c941bfdb"}}','JD
6C
3S
KD
KS
7C
7D
4H
2C
4D','over',0,'[]','{"status": "over", "winner": 1, "payoffs": [0, 0], "text": "Brisa Harrow wins."}');
INSERT INTO "games" VALUES('894f81e42d7c89c4466d2a56','tournament:1792fe566b67eb73c941bfdb',1.79819140946424770358e+09,'{"id": "894f81e42d7c89c4466d2a56", "owner": "tournament:1792fe566b67eb73c941bfdb", "game": "floop", "players": [{"name": "Brisa Harrow", "member": null, "bot": "regular", "seed": null, "token_hash": null}, {"name": "Ilse", "member": null, "bot": null, "seed": null, "token_hash": "a772ab7ddcccda30e9c90194db6ae5ea4f498781b54d804cf517ef3517d76c7b"}], "stake": 0, "rules": {"floop": "anytime", "surrender": "stand", "majority": "more", "courts": "ten", "ace": 11}, "clock": 600.0, "pause": 0.0, "chance": ["6H", "10D", "2S", "4C", "9D", "5S", "7C", "4S", "JS", "3H", "QC", "10S", "7H", "9S", "AH", "AS", "AC", "4H", "9H", "8H", "JC", "3D", "JH", "3S", "2H", "QS", "KD", "8C", "2C", "QH", "8S", "5D", "7D", "5H", "KS", "2D", "9C", "5C", "8D", "JD", "KC", "6C", "QD", "10C", "4D", "6D", "6S", "7S", "3C", "10H", "KH", "AD"], "about": {"dealer": "Aurelio Voss", "hash": "a56c3e3759d1da1f96c07e9812f5981b96c3b4421d8d967770ca35b0bf66cc0a", "caption": "Under way \ud83c\udf7a: Round 2, table 1", "link": "/t/1792fe566b67eb73c941bfdb"}}','6H
10D
2S
4C
9D
5S
7C
4S
JS
3H','paused',0,'[]',NULL);
CREATE TABLE gatherings (
	id VARCHAR(32) NOT NULL,
	changed DOUBLE NOT NULL,
	state TEXT NOT NULL,
	PRIMARY KEY (id)
);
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
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',0,0,'play 3S','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',1,1,'play AH','3H');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',2,0,'play 4D','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',3,1,'play AD','3C');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',4,0,'play 7H','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',5,1,'play 2S','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',6,0,'play 9D','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',7,1,'play 3H','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',8,0,'floop 7H','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',9,0,'play 10D','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',10,1,'floop JD','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',11,1,'play 6C','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',12,1,'play 3C','9H
JH
8H
6D
QH
7D
AS
10S
QC
5S');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',13,1,'play AS','7C');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',14,0,'play 6D','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',15,1,'play 5S','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',16,0,'play 8H','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',17,1,'play 7D','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',18,0,'play 9H','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',19,1,'play 7C','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',20,0,'play JH','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',21,1,'play 10S','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',22,0,'floop QH burn 7D','');
INSERT INTO "moves" VALUES('4b31fba30774eb00c192e47b',23,1,'floop QC burn 6D','');
INSERT INTO "moves" VALUES('894f81e42d7c89c4466d2a56',0,0,'play 2S','');
INSERT INTO "moves" VALUES('894f81e42d7c89c4466d2a56',1,1,'play 3H','');
INSERT INTO "moves" VALUES('894f81e42d7c89c4466d2a56',2,0,'play 4C','');
INSERT INTO "moves" VALUES('894f81e42d7c89c4466d2a56',3,1,'play 7C','');
INSERT INTO "moves" VALUES('894f81e42d7c89c4466d2a56',4,0,'play 6H','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',0,0,'play 3S','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',1,1,'play 2C','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',2,0,'play 6C','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',3,1,'play 4H','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',4,0,'play JD','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',5,1,'play 4D','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',6,0,'play KD','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',7,1,'play 7D','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',8,0,'floop KD','3H');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',9,0,'play 3H','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',10,1,'floop 4H','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',11,1,'play 7C','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',12,0,'play KS','8S
8H
7H
KC
9S
QD
JC
AS
5C
9C');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',13,1,'play AS','4C');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',14,0,'play 7H','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',15,1,'play 4C','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',16,0,'play 8H','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',17,1,'play 5C','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',18,0,'play 8S','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',19,1,'play 9C','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',20,0,'play 9S','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',21,1,'play JC','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',22,0,'floop KC','5H');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',23,1,'floop QD burn 9S','');
INSERT INTO "moves" VALUES('b6af63e1bf4515eb35c82c5d',24,0,'play 5H','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',0,0,'play AD','JS');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',1,1,'play 2H','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',2,0,'play 4C','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',3,1,'play 3D','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',4,0,'play 7H','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',5,1,'play 4H','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',6,0,'play 9C','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',7,1,'play 9D','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',8,0,'play 10D','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',9,1,'floop 9D','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',10,1,'play KH','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',11,0,'floop 10D','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',12,0,'play JS','3H
AH
KD
5D
2S
3S
JH
7C
2D
QS');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',13,0,'play AH','6D');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',14,1,'play 2D','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',15,0,'play 2S','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',16,1,'play 3S','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',17,0,'play 3H','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',18,1,'play 7C','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',19,0,'play 5D','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',20,1,'play JH','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',21,0,'play 6D','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',22,1,'floop 7C','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',23,1,'play QS','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',24,0,'floop KD','AC');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',25,0,'play AC','6C');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',26,0,'surrender','7S
7D
2C
JC
5S
JD
6H
8S
KS
10C');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',27,1,'play 6H','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',28,0,'play 2C','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',29,1,'play 8S','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',30,0,'play 5S','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',31,1,'play 10C','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',32,0,'play 6C','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',33,1,'play JD','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',34,0,'play 7D','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',35,1,'floop 10C','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',36,1,'play KS','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',37,0,'floop 7D','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',38,0,'play JC','');
INSERT INTO "moves" VALUES('c797dc2a10de01bd354d4b7c',39,0,'play 7S','');
CREATE TABLE tournament_entrants (
	tournament VARCHAR(32) NOT NULL,
	id INTEGER NOT NULL,
	name TEXT NOT NULL,
	bot TEXT,
	token_hash VARCHAR(64),
	status VARCHAR(16) NOT NULL,
	PRIMARY KEY (tournament, id),
	FOREIGN KEY(tournament) REFERENCES tournaments (id)
);
INSERT INTO "tournament_entrants" VALUES('d2b2631c8148400cd85dec31',1,'Ansel Ashgrove','regular',NULL,'in');
INSERT INTO "tournament_entrants" VALUES('d2b2631c8148400cd85dec31',2,'Brisa Harrow','regular',NULL,'in');
INSERT INTO "tournament_entrants" VALUES('d2b2631c8148400cd85dec31',3,'Corvin Oakum','regular',NULL,'in');
INSERT INTO "tournament_entrants" VALUES('1792fe566b67eb73c941bfdb',1,'Ilse',NULL,'a772ab7ddcccda30e9c90194db6ae5ea4f498781b54d804cf517ef3517d76c7b','in');
INSERT INTO "tournament_entrants" VALUES('1792fe566b67eb73c941bfdb',2,'Ansel Ashgrove','regular',NULL,'in');
INSERT INTO "tournament_entrants" VALUES('1792fe566b67eb73c941bfdb',3,'Brisa Harrow','regular',NULL,'in');
INSERT INTO "tournament_entrants" VALUES('1792fe566b67eb73c941bfdb',5,'Oren',NULL,NULL,'disqualified');
INSERT INTO "tournament_entrants" VALUES('1792fe566b67eb73c941bfdb',4,'Zoë',NULL,NULL,'withdrawn');
CREATE TABLE tournament_games (
	tournament VARCHAR(32) NOT NULL,
	round INTEGER NOT NULL,
	place INTEGER NOT NULL,
	number INTEGER NOT NULL,
	game VARCHAR(32) NOT NULL,
	first_seat INTEGER NOT NULL,
	second_seat INTEGER NOT NULL,
	method VARCHAR(32) NOT NULL,
	secret TEXT NOT NULL,
	status VARCHAR(16) NOT NULL,
	winner INTEGER,
	PRIMARY KEY (tournament, round, place, number),
	FOREIGN KEY(tournament) REFERENCES tournaments (id),
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "tournament_games" VALUES('d2b2631c8148400cd85dec31',0,1,0,'4b31fba30774eb00c192e47b',3,1,'sha256-v1','89efa55ba7666001f5692e23e05cd45153889995827b4a7f1bec31ce6494295d','over',1);
INSERT INTO "tournament_games" VALUES('d2b2631c8148400cd85dec31',1,0,0,'c797dc2a10de01bd354d4b7c',1,2,'sha256-v1','1a0ddda8b610f37eff4ac379dd5c2bf2ffb5cb96c8a9ec8f7313bb8ecc6145ec','over',2);
INSERT INTO "tournament_games" VALUES('1792fe566b67eb73c941bfdb',0,1,0,'b6af63e1bf4515eb35c82c5d',2,3,'sha256-v1','909ac4146b99952f2b01473fd41f6870ef995ef762e907079d95a5593966c2a8','over',3);
INSERT INTO "tournament_games" VALUES('1792fe566b67eb73c941bfdb',1,0,0,'894f81e42d7c89c4466d2a56',3,1,'sha256-v1','761fd236a4b62b38fbe5f561b797cf7df082236452d82add5a12552abb58a0ee','playing',NULL);
CREATE TABLE tournament_matches (
	tournament VARCHAR(32) NOT NULL,
	round INTEGER NOT NULL,
	place INTEGER NOT NULL,
	one INTEGER,
	other INTEGER,
	opener INTEGER,
	ruling VARCHAR(16),
	winner INTEGER,
	PRIMARY KEY (tournament, round, place),
	FOREIGN KEY(tournament) REFERENCES tournaments (id)
);
INSERT INTO "tournament_matches" VALUES('d2b2631c8148400cd85dec31',0,0,2,NULL,NULL,'bye',2);
INSERT INTO "tournament_matches" VALUES('d2b2631c8148400cd85dec31',0,1,3,1,3,NULL,NULL);
INSERT INTO "tournament_matches" VALUES('d2b2631c8148400cd85dec31',1,0,2,1,1,NULL,NULL);
INSERT INTO "tournament_matches" VALUES('1792fe566b67eb73c941bfdb',0,1,3,2,2,NULL,NULL);
INSERT INTO "tournament_matches" VALUES('1792fe566b67eb73c941bfdb',0,2,1,NULL,NULL,'bye',1);
INSERT INTO "tournament_matches" VALUES('1792fe566b67eb73c941bfdb',0,0,4,5,5,'corrected',NULL);
INSERT INTO "tournament_matches" VALUES('1792fe566b67eb73c941bfdb',1,0,3,1,3,NULL,NULL);
INSERT INTO "tournament_matches" VALUES('1792fe566b67eb73c941bfdb',1,1,2,NULL,NULL,'bye',2);
CREATE TABLE tournament_prizes (
	tournament VARCHAR(32) NOT NULL,
	entrant INTEGER NOT NULL,
	coins BIGINT NOT NULL,
	PRIMARY KEY (tournament, entrant),
	FOREIGN KEY(tournament) REFERENCES tournaments (id)
);
INSERT INTO "tournament_prizes" VALUES('d2b2631c8148400cd85dec31',2,15);
INSERT INTO "tournament_prizes" VALUES('d2b2631c8148400cd85dec31',1,6);
CREATE TABLE tournaments (
	id VARCHAR(32) NOT NULL,
	status VARCHAR(16) NOT NULL,
	changed DOUBLE NOT NULL,
	head JSON NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('d2b2631c8148400cd85dec31','over',1.7981914049775865078e+09,'{"id": "d2b2631c8148400cd85dec31", "settings": {"title": "Finished", "format": "knockout", "rounds": null, "cut": null, "best_of": 1, "rules": {"floop": "anytime", "surrender": "stand", "majority": "more", "courts": "ten", "ace": 1}, "clock": 45.0, "buy_in": 7, "prizes": [70, 30], "pace": {"starts": "auto", "times": [], "rest": 0.0, "grace": 120.0, "bot_pause": 0.0}}, "key": "ac7b70534459d132bd8a722bbd6c8e37d6f92dc04bcebfaea2e8d4b011b5f6a4", "organiser_hash": "54242bfb25437369e76333915a2d5fd8f8df89382613338b438d3d93453ec52a", "invite": "8AREXZ8pfBq2NljpgBDY8KJ3t9WeO_OR", "status": "over", "reason": null, "paused": false, "locked": false, "entrants_made": 3, "swiss_rounds": 0, "begun": 2, "resting_since": null, "featured": null}');
INSERT INTO "tournaments" VALUES('1792fe566b67eb73c941bfdb','running',1.79819141249191093451e+09,'{"id": "1792fe566b67eb73c941bfdb", "settings": {"title": "Under way \ud83c\udf7a", "format": "swiss", "rounds": 2, "cut": 2, "best_of": 1, "rules": {"floop": "anytime", "surrender": "stand", "majority": "more", "courts": "ten", "ace": 11}, "clock": 600.0, "buy_in": 10, "prizes": [50, 30, 20], "pace": {"starts": "manual", "times": [], "rest": 0.0, "grace": 1.0, "bot_pause": 0.0}}, "key": "8827d505998e04267f66593f733d6b7ab4073cb7307e04729ff9f5544682c0c1", "organiser_hash": "554ae4aaaa7fc61dda1773f004a683adce427263763c49fae1b0b7337445b52c", "invite": "5knBIJKr0YltjFjrQ2hSyZyF1b5VUl4C", "status": "running", "reason": null, "paused": true, "locked": true, "entrants_made": 5, "swiss_rounds": 2, "begun": 2, "resting_since": null, "featured": null}');
CREATE INDEX ix_gatherings_changed ON gatherings (changed);
CREATE INDEX ix_door_keys_gathering ON door_keys (gathering);
CREATE INDEX ix_games_owner ON games (owner);
CREATE INDEX ix_tournaments_status ON tournaments (status);
CREATE INDEX ix_tournament_games_game ON tournament_games (game);
COMMIT;
