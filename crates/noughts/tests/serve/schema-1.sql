-- A database as the first release wrote it. Every later release must open it, so it never changes.
PRAGMA application_id = 1331187489;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE rooms (
    code INTEGER PRIMARY KEY,
    version INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;
INSERT INTO "rooms" VALUES(80483769160,3,1800770113012,'{"version":3,"game_version":3,"offer_version":3,"event":{"kind":"resigned","seat":"two","offer":null},"changed":1798178113012,"terms":{"rules":"classic","first":"one","best_of":null,"move_seconds":null},"host":{"key":"8db347e6bc341157401be4c95f2b64ad347987d8ee30bfc905df770af9a23fe7","player":{"name":"Host","symbol":"cross"}},"guest":{"key":"e1e7b8f41b768adc59cc7201a6f0bee1087a58283571b063aa4c000e6f23895a","player":{"name":"Guest","symbol":"nought"}},"number":1,"starter":"one","game":"classic","began":1798178113010,"clock":1798178113010,"taken_back":false,"end":{"how":"resigned","winner":"one"},"score":"1","series":null,"offer":null}');
INSERT INTO "rooms" VALUES(118648236377,9,1800770113007,'{"version":9,"game_version":8,"offer_version":9,"event":{"kind":"offered","seat":"two","offer":"draw"},"changed":1798178113007,"terms":{"rules":"classic","first":"one","best_of":3,"move_seconds":86400},"host":{"key":"b23c674bc9836022f2ffe87e0043e180b2adb22c8cde78489fdef476e5209c9a","player":{"name":"Zoë","symbol":"🐱"}},"guest":{"key":"e1e7b8f41b768adc59cc7201a6f0bee1087a58283571b063aa4c000e6f23895a","player":{"name":"Guest","symbol":"nought"}},"number":2,"starter":"two","game":"classic b2 a1 c3","began":1798178112999,"clock":1798178113005,"taken_back":false,"end":null,"score":"1","series":{"length":3,"first":"one","score":"1"},"offer":{"kind":"draw","by":"two"}}');
INSERT INTO "rooms" VALUES(266303307066,1,1798782912985,'{"version":1,"game_version":1,"offer_version":1,"event":{"kind":"created","seat":"one","offer":null},"changed":1798178112985,"terms":{"rules":"classic","first":"two","best_of":null,"move_seconds":null},"host":{"key":"8308f6ea397565fe8021b832327aa083cbc9128ead907525a9cac837b083373a","player":{"name":"","symbol":"cross"}},"guest":null,"number":1,"starter":"two","game":"classic","began":1798178112985,"clock":null,"taken_back":false,"end":null,"score":"","series":null,"offer":null}');
COMMIT;
