BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('0485427c-84cc-4ce5-8f76-af0ca26b1dba','v1',1798520873000,1798520873000,'triage-bot');
CREATE TABLE counters (
	name TEXT NOT NULL, 
	label TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	PRIMARY KEY (name, label)
);
INSERT INTO "counters" VALUES('answer_seconds','',1.521642);
INSERT INTO "counters" VALUES('answers','1.0',2.0);
INSERT INTO "counters" VALUES('offered','widget-cache-full',2.0);
INSERT INTO "counters" VALUES('answers','0.25',3.0);
INSERT INTO "counters" VALUES('offered','gadget-cog',1.0);
CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO "dbos_migrations" VALUES(142);
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
CREATE TABLE failures (
	repository_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	digest TEXT NOT NULL, 
	task TEXT NOT NULL, 
	message TEXT NOT NULL, 
	generic BOOLEAN NOT NULL, 
	solved BOOLEAN NOT NULL, 
	PRIMARY KEY (repository_id, number), 
	FOREIGN KEY(repository_id) REFERENCES histories (repository_id) ON DELETE CASCADE
);
INSERT INTO "failures" VALUES(1001,2,'27d59fe84876ed7d','Start the parts','widget cache overflow',0,0);
INSERT INTO "failures" VALUES(1013,1,'402e19f94d003750','Align the widget','out of true',1,0);
INSERT INTO "failures" VALUES(1001,5,'cf384482b0606a39','Start the parts','the sprocket is bent',0,0);
INSERT INTO "failures" VALUES(1001,6,'cf384482b0606a39','Start the parts','the sprocket is bent',0,0);
INSERT INTO "failures" VALUES(1001,4,'27d59fe84876ed7d','Start the parts','widget cache overflow',0,0);
INSERT INTO "failures" VALUES(1001,7,'1e17d39f22c2fd0f','Start the parts','widget cache overflow when parked',0,0);
INSERT INTO "failures" VALUES(1001,8,'187a44dc800f7ab8','Start the parts','widget cache overflow when delayed',0,0);
INSERT INTO "failures" VALUES(1001,9,'746886b72d9ed65a','Start the parts','widget cache overflow when running',0,0);
CREATE TABLE histories (
	repository_id BIGINT NOT NULL, 
	installation_id BIGINT NOT NULL, 
	next_page TEXT, 
	deletions INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (repository_id)
);
INSERT INTO "histories" VALUES(1001,1002,NULL,0);
INSERT INTO "histories" VALUES(1013,1014,'',0);
CREATE TABLE inbox (
	id TEXT NOT NULL, 
	received_at DOUBLE NOT NULL, 
	job TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "inbox" VALUES('98048677-fc77-4bcd-9113-46cd7fe02d10',1798520890.372196,'{"kind":"issue","origin":"98048677-fc77-4bcd-9113-46cd7fe02d10","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":10,"received_at":"2026-12-29T05:08:10.372196Z","event_at":"2026-12-29T05:08:10Z","revision":null,"is_part":false,"turn":0,"failures":0}');
CREATE TABLE installations (
	id BIGINT NOT NULL, 
	held_until DOUBLE DEFAULT '0' NOT NULL, 
	rate_limit_left INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "installations" VALUES(1002,0.0,4866);
INSERT INTO "installations" VALUES(1014,0.0,4973);
CREATE TABLE notes (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('deliveries_checked_at','2026-12-29T05:07:54.441938+00:00');
INSERT INTO "notes" VALUES('login','triage-bot[bot]');
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
INSERT INTO "operation_outputs" VALUES('redeliver-old-host-c565166b-1798520873',1,'attempt','gAROLg==',NULL,NULL,1798520874440,1798520874612,'py_pickle','triage-bot',1798520874000);
INSERT INTO "operation_outputs" VALUES('history-old-host-c565166b-1798520873',1,'attempt','gAROLg==',NULL,NULL,1798520874436,1798520874635,'py_pickle','triage-bot',1798520874000);
INSERT INTO "operation_outputs" VALUES('history-old-host-c565166b-1798520873/history-installation:1002',1,'attempt','gAROLg==',NULL,NULL,1798520874708,1798520874822,'py_pickle','triage-bot',1798520874000);
INSERT INTO "operation_outputs" VALUES('history-old-host-c565166b-1798520873/1001#0',1,'attempt','gAROLg==',NULL,NULL,1798520874844,1798520875140,'py_pickle','triage-bot',1798520875000);
INSERT INTO "operation_outputs" VALUES('56800493-e2c5-4e06-b2d6-1ad1489f9de1',1,'attempt','gAROLg==',NULL,NULL,1798520875212,1798520875265,'py_pickle','triage-bot',1798520875000);
INSERT INTO "operation_outputs" VALUES('fb5bb0af-8074-4030-8145-639ab3599a95',1,'attempt','gAROLg==',NULL,NULL,1798520875330,1798520875554,'py_pickle','triage-bot',1798520875000);
INSERT INTO "operation_outputs" VALUES('d781a09e-07ad-4b56-ba19-cf32029cc709',1,'attempt','gAROLg==',NULL,NULL,1798520875296,1798520875744,'py_pickle','triage-bot',1798520875000);
INSERT INTO "operation_outputs" VALUES('88683f6e-73ff-4dad-9668-5c3153256be4',1,'attempt','gAROLg==',NULL,NULL,1798520875331,1798520875811,'py_pickle','triage-bot',1798520875000);
INSERT INTO "operation_outputs" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde',1,'attempt','gAROLg==',NULL,NULL,1798520875338,1798520876018,'py_pickle','triage-bot',1798520876000);
INSERT INTO "operation_outputs" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde/source',1,'attempt','gAROLg==',NULL,NULL,1798520876085,1798520876114,'py_pickle','triage-bot',1798520876000);
INSERT INTO "operation_outputs" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde/1013#1',1,'attempt','gAROLg==',NULL,NULL,1798520876210,1798520876242,'py_pickle','triage-bot',1798520876000);
INSERT INTO "operation_outputs" VALUES('b73e1870-1b27-4f60-a414-a0ddd5449051',1,'attempt','gAROLg==',NULL,NULL,1798520876300,1798520876323,'py_pickle','triage-bot',1798520876000);
INSERT INTO "operation_outputs" VALUES('694dedcd-124b-4ac7-9d3d-676dc8aa26d8',1,'attempt','gAROLg==',NULL,NULL,1798520876408,1798520876425,'py_pickle','triage-bot',1798520876000);
INSERT INTO "operation_outputs" VALUES('0deed32d-c976-4fc1-8391-1df14941d4c7',1,'attempt','gAROLg==',NULL,NULL,1798520876458,1798520876470,'py_pickle','triage-bot',1798520876000);
INSERT INTO "operation_outputs" VALUES('72bc5d9b-db76-47f9-b61c-1af0c4a986be',1,'attempt','gAROLg==',NULL,NULL,1798520876519,1798520876542,'py_pickle','triage-bot',1798520876000);
INSERT INTO "operation_outputs" VALUES('6bb1b025-a4db-40c1-a537-26af523f7fb2',1,'attempt','gAROLg==',NULL,NULL,1798520876634,1798520876675,'py_pickle','triage-bot',1798520876000);
INSERT INTO "operation_outputs" VALUES('44cf8415-b3a3-41a3-8964-0c30cd62bff0',1,'attempt','gAROLg==',NULL,NULL,1798520876749,1798520876771,'py_pickle','triage-bot',1798520876000);
INSERT INTO "operation_outputs" VALUES('5a06f3fd-6dbd-45ee-b403-52dded061775',1,'attempt','gAROLg==',NULL,NULL,1798520876798,1798520876836,'py_pickle','triage-bot',1798520876000);
INSERT INTO "operation_outputs" VALUES('8dc2ab4e-7a9f-4eff-ad6d-5313f0364bf3',1,'attempt','gAROLg==',NULL,NULL,1798520876904,1798520876945,'py_pickle','triage-bot',1798520876000);
INSERT INTO "operation_outputs" VALUES('62a82ba3-fbd0-4948-839f-cc1e5fccb1ec',1,'attempt','gAROLg==',NULL,NULL,1798520877025,1798520877056,'py_pickle','triage-bot',1798520877000);
INSERT INTO "operation_outputs" VALUES('ba57abe3-7769-474d-b2df-dd4eaf86aa91',1,'attempt','gAROLg==',NULL,NULL,1798520877137,1798520877198,'py_pickle','triage-bot',1798520877000);
INSERT INTO "operation_outputs" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504',1,'attempt','gAROLg==',NULL,NULL,1798520877245,1798520877361,'py_pickle','triage-bot',1798520877000);
INSERT INTO "operation_outputs" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504.1',1,'attempt','gAROLg==',NULL,NULL,1798520879319,1798520879388,'py_pickle','triage-bot',1798520879000);
INSERT INTO "operation_outputs" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504.2',1,'attempt',NULL,'gASVgwAAAAAAAACMFGJvdC5zZXJ2aWNlLmF0dGVtcHRzlIwGUGFya2VklJOUjFlHaXRIdWIgYW5zd2VyZWQgNDIyIHRvIFBPU1QgL3JlcG9zL2V4YW1wbGUvaW5zdGFsbGVyL2lzc3Vlcy83L2NvbW1lbnRzOiBWYWxpZGF0aW9uIEZhaWxlZJSFlFKULg==',NULL,1798520882312,1798520882381,'py_pickle','triage-bot',1798520882000);
INSERT INTO "operation_outputs" VALUES('6946e300-7702-4f8e-8531-94893134fb71',1,'attempt','gAROLg==',NULL,NULL,1798520882435,1798520882459,'py_pickle','triage-bot',1798520882000);
INSERT INTO "operation_outputs" VALUES('6946e300-7702-4f8e-8531-94893134fb71.1',1,'attempt','gAROLg==',NULL,NULL,1798520884310,1798520884334,'py_pickle','triage-bot',1798520884000);
INSERT INTO "operation_outputs" VALUES('6946e300-7702-4f8e-8531-94893134fb71.2',1,'attempt','gAROLg==',NULL,NULL,1798520890256,1798520890273,'py_pickle','triage-bot',1798520890000);
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
INSERT INTO "queues" VALUES('53E66CD5FB28618322449FB199B72B8A','jobs',NULL,8,NULL,NULL,1,1,0.1,1798520873000,1798520873286,'triage-bot',1,NULL,NULL,NULL);
CREATE TABLE repositories (
	id BIGINT NOT NULL, 
	installation_id BIGINT NOT NULL, 
	files_version BIGINT DEFAULT '0' NOT NULL, 
	live_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "repositories" VALUES(1001,1002,0,1798520875.0);
INSERT INTO "repositories" VALUES(1009,1002,1798520875230433083,NULL);
INSERT INTO "repositories" VALUES(1013,1014,0,1798520875.0);
CREATE TABLE sources (
	repository_id BIGINT NOT NULL, 
	source TEXT NOT NULL, 
	ref TEXT NOT NULL, 
	format INTEGER NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	failure TEXT, 
	content BLOB, 
	PRIMARY KEY (repository_id, source, ref)
);
INSERT INTO "sources" VALUES(1013,'openshift/openshift-ansible','openshift-ansible-3.11.43-1',1,1806296876.1076493,NULL,X'789C9593C18E13310C865F259A0B978AD285155CF7C085D36A85C4A142913BF14C4D136714BB2DD56ADF1D673ADD168952ED2D89FD7F8EFF38CBE5B27918869277E85A2C4A1DB5A028CDAC19221C56396F64FE2B13BF3FA4D8CC3ECD9A6FB671BA46C7398C79CDCFD99B188B0F138471EF12886279C57CFD6D8A895FB0DB0AC46B948FD7290F91FA23634FA147B5F39223CAFCB89D2B88B1129C58863A499F70C8451D969247DE7F75F7A3EEFB6B1D1728F03B756D4EE8B6C3DB815F46E0630EE272E79E9F1D2926F7F2E2A054BFD53C817098B8A260E0DAA5256E99B4260A961DB578AB507D8353CB2026BAE9D1E2EEACB07AC0075D13F756F3A6F2FEACFC0174BBD2E72BF96CC98165BE060ED19EFB523349C67E586815D14F56F855C91B2C9E12F4D5174AF541FC69A6EC240FC8B2A64E7D1D69BFD9AE30A27A28BDFC153DDED7B799C5EEE32BE65F71D15CAC94DF10873ABC05FDD8A2ADA70CA8F399906DC57DC48BC0F88B207AA58479ABE70889EF8C4A97D979CFD61743BA38D3287EB7B8F3C8601E0473E40F35EE58A4');
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workers (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('old-host-c565166b',1798520883.3444002);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('redeliver-old-host-c565166b-1798520873','{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","origin":"redeliver-old-host-c565166b-1798520873","installation_id":0,"repository_id":0,"repository":"","number":0,"received_at":"2026-12-29T05:07:53.325078Z","event_at":null,"revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520873000);
INSERT INTO "workflow_input" VALUES('history-old-host-c565166b-1798520873','{"namedArgs":{},"positionalArgs":[{"kind":"history","origin":"history-old-host-c565166b-1798520873","installation_id":0,"repository_id":0,"repository":"","number":0,"received_at":"2026-12-29T05:07:53.337491Z","event_at":null,"revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520873000);
INSERT INTO "workflow_input" VALUES('history-old-host-c565166b-1798520873/history-installation:1002','{"namedArgs":{},"positionalArgs":[{"kind":"history-installation","origin":"history-old-host-c565166b-1798520873","installation_id":1002,"repository_id":0,"repository":"","number":0,"received_at":"2026-12-29T05:07:53.337491Z","event_at":null,"revision":null,"is_part":true,"turn":0,"failures":0}]}',1798520874000);
INSERT INTO "workflow_input" VALUES('history-old-host-c565166b-1798520873/1001#0','{"namedArgs":{},"positionalArgs":[{"kind":"history-page","origin":"history-old-host-c565166b-1798520873","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":0,"received_at":"2026-12-29T05:07:53.337491Z","event_at":null,"revision":null,"is_part":true,"turn":0,"failures":0}]}',1798520874000);
INSERT INTO "workflow_input" VALUES('56800493-e2c5-4e06-b2d6-1ad1489f9de1','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"56800493-e2c5-4e06-b2d6-1ad1489f9de1","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":1,"received_at":"2026-12-29T05:07:55.177990Z","event_at":null,"revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520875000);
INSERT INTO "workflow_input" VALUES('fb5bb0af-8074-4030-8145-639ab3599a95','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"fb5bb0af-8074-4030-8145-639ab3599a95","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":1,"received_at":"2026-12-29T05:07:55.141698Z","event_at":"2026-12-29T05:07:55Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520875000);
INSERT INTO "workflow_input" VALUES('d781a09e-07ad-4b56-ba19-cf32029cc709','{"namedArgs":{},"positionalArgs":[{"kind":"settings","origin":"d781a09e-07ad-4b56-ba19-cf32029cc709","installation_id":1002,"repository_id":1009,"repository":"example/misconfigured","number":0,"received_at":"2026-12-29T05:07:55.242838Z","event_at":null,"revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520875000);
INSERT INTO "workflow_input" VALUES('88683f6e-73ff-4dad-9668-5c3153256be4','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"88683f6e-73ff-4dad-9668-5c3153256be4","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":2,"received_at":"2026-12-29T05:07:55.263733Z","event_at":"2026-12-29T05:07:55Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520875000);
INSERT INTO "workflow_input" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"f70d1041-dbf0-4e1d-b120-4f679fabffde","installation_id":1014,"repository_id":1013,"repository":"openshift/openshift-ansible","number":1,"received_at":"2026-12-29T05:07:55.250303Z","event_at":"2026-12-29T05:07:55Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520875000);
INSERT INTO "workflow_input" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde/source','{"namedArgs":{},"positionalArgs":[{"kind":"source","origin":"f70d1041-dbf0-4e1d-b120-4f679fabffde","installation_id":1014,"repository_id":1013,"repository":"openshift/openshift-ansible","number":1,"received_at":"2026-12-29T05:07:55.250303Z","event_at":"2026-12-29T05:07:55Z","revision":{"repository":"openshift/openshift-ansible","refs":["openshift-ansible-3.11.43-1"],"host":"http://127.0.0.1:40023"},"is_part":true,"turn":0,"failures":0}]}',1798520876000);
INSERT INTO "workflow_input" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde/1013#1','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"f70d1041-dbf0-4e1d-b120-4f679fabffde","installation_id":1014,"repository_id":1013,"repository":"openshift/openshift-ansible","number":1,"received_at":"2026-12-29T05:07:55.250303Z","event_at":"2026-12-29T05:07:55Z","revision":null,"is_part":true,"turn":0,"failures":0}]}',1798520876000);
INSERT INTO "workflow_input" VALUES('b73e1870-1b27-4f60-a414-a0ddd5449051','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"b73e1870-1b27-4f60-a414-a0ddd5449051","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":3,"received_at":"2026-12-29T05:07:56.249421Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520876000);
INSERT INTO "workflow_input" VALUES('694dedcd-124b-4ac7-9d3d-676dc8aa26d8','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"694dedcd-124b-4ac7-9d3d-676dc8aa26d8","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":4,"received_at":"2026-12-29T05:07:56.342657Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520876000);
INSERT INTO "workflow_input" VALUES('0deed32d-c976-4fc1-8391-1df14941d4c7','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"0deed32d-c976-4fc1-8391-1df14941d4c7","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":5,"received_at":"2026-12-29T05:07:56.432873Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520876000);
INSERT INTO "workflow_input" VALUES('72bc5d9b-db76-47f9-b61c-1af0c4a986be','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"72bc5d9b-db76-47f9-b61c-1af0c4a986be","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":6,"received_at":"2026-12-29T05:07:56.485312Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520876000);
INSERT INTO "workflow_input" VALUES('6bb1b025-a4db-40c1-a537-26af523f7fb2','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"6bb1b025-a4db-40c1-a537-26af523f7fb2","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":4,"received_at":"2026-12-29T05:07:56.557778Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520876000);
INSERT INTO "workflow_input" VALUES('44cf8415-b3a3-41a3-8964-0c30cd62bff0','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"44cf8415-b3a3-41a3-8964-0c30cd62bff0","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":2,"received_at":"2026-12-29T05:07:56.685704Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520876000);
INSERT INTO "workflow_input" VALUES('5a06f3fd-6dbd-45ee-b403-52dded061775','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"5a06f3fd-6dbd-45ee-b403-52dded061775","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":2,"received_at":"2026-12-29T05:07:56.779247Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520876000);
INSERT INTO "workflow_input" VALUES('8dc2ab4e-7a9f-4eff-ad6d-5313f0364bf3','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"8dc2ab4e-7a9f-4eff-ad6d-5313f0364bf3","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":5,"received_at":"2026-12-29T05:07:56.848611Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520876000);
INSERT INTO "workflow_input" VALUES('62a82ba3-fbd0-4948-839f-cc1e5fccb1ec','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"62a82ba3-fbd0-4948-839f-cc1e5fccb1ec","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":5,"received_at":"2026-12-29T05:07:56.960949Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520877000);
INSERT INTO "workflow_input" VALUES('ba57abe3-7769-474d-b2df-dd4eaf86aa91','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"ba57abe3-7769-474d-b2df-dd4eaf86aa91","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":5,"received_at":"2026-12-29T05:07:57.081716Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520877000);
INSERT INTO "workflow_input" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"1f1682f6-7c4b-4b7a-8c89-39dc36b26504","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":7,"received_at":"2026-12-29T05:07:57.217876Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520877000);
INSERT INTO "workflow_input" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504.1','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"1f1682f6-7c4b-4b7a-8c89-39dc36b26504","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":7,"received_at":"2026-12-29T05:07:57.217876Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":1,"failures":1}]}',1798520877000);
INSERT INTO "workflow_input" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504.2','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"1f1682f6-7c4b-4b7a-8c89-39dc36b26504","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":7,"received_at":"2026-12-29T05:07:57.217876Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":2,"failures":2}]}',1798520879000);
INSERT INTO "workflow_input" VALUES('6946e300-7702-4f8e-8531-94893134fb71','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"6946e300-7702-4f8e-8531-94893134fb71","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":8,"received_at":"2026-12-29T05:08:02.409018Z","event_at":"2026-12-29T05:08:02Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520882000);
INSERT INTO "workflow_input" VALUES('6946e300-7702-4f8e-8531-94893134fb71.1','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"6946e300-7702-4f8e-8531-94893134fb71","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":8,"received_at":"2026-12-29T05:08:02.409018Z","event_at":"2026-12-29T05:08:02Z","revision":null,"is_part":false,"turn":1,"failures":1}]}',1798520882000);
INSERT INTO "workflow_input" VALUES('6946e300-7702-4f8e-8531-94893134fb71.2','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"6946e300-7702-4f8e-8531-94893134fb71","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":8,"received_at":"2026-12-29T05:08:02.409018Z","event_at":"2026-12-29T05:08:02Z","revision":null,"is_part":false,"turn":2,"failures":2}]}',1798520884000);
INSERT INTO "workflow_input" VALUES('6946e300-7702-4f8e-8531-94893134fb71.3','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"6946e300-7702-4f8e-8531-94893134fb71","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":8,"received_at":"2026-12-29T05:08:02.409018Z","event_at":"2026-12-29T05:08:02Z","revision":null,"is_part":false,"turn":3,"failures":3}]}',1798520890000);
INSERT INTO "workflow_input" VALUES('7607bcaf-0724-4bf5-8c4a-bb561a5c6503','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"7607bcaf-0724-4bf5-8c4a-bb561a5c6503","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":9,"received_at":"2026-12-29T05:08:10.284537Z","event_at":"2026-12-29T05:08:10Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520890000);
INSERT INTO "workflow_input" VALUES('d083e74b-b623-4d23-af16-548df7106ee0','{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"d083e74b-b623-4d23-af16-548df7106ee0","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":9,"received_at":"2026-12-29T05:08:10.335518Z","event_at":"2026-12-29T05:08:10Z","revision":null,"is_part":false,"turn":0,"failures":0}]}',1798520890000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('history-old-host-c565166b-1798520873','null',NULL,1798520874000);
INSERT INTO "workflow_output" VALUES('redeliver-old-host-c565166b-1798520873','null',NULL,1798520874000);
INSERT INTO "workflow_output" VALUES('history-old-host-c565166b-1798520873/history-installation:1002','null',NULL,1798520874000);
INSERT INTO "workflow_output" VALUES('history-old-host-c565166b-1798520873/1001#0','null',NULL,1798520875000);
INSERT INTO "workflow_output" VALUES('56800493-e2c5-4e06-b2d6-1ad1489f9de1','null',NULL,1798520875000);
INSERT INTO "workflow_output" VALUES('fb5bb0af-8074-4030-8145-639ab3599a95','null',NULL,1798520875000);
INSERT INTO "workflow_output" VALUES('d781a09e-07ad-4b56-ba19-cf32029cc709','null',NULL,1798520875000);
INSERT INTO "workflow_output" VALUES('88683f6e-73ff-4dad-9668-5c3153256be4','null',NULL,1798520875000);
INSERT INTO "workflow_output" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde','null',NULL,1798520876000);
INSERT INTO "workflow_output" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde/source','null',NULL,1798520876000);
INSERT INTO "workflow_output" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde/1013#1','null',NULL,1798520876000);
INSERT INTO "workflow_output" VALUES('b73e1870-1b27-4f60-a414-a0ddd5449051','null',NULL,1798520876000);
INSERT INTO "workflow_output" VALUES('694dedcd-124b-4ac7-9d3d-676dc8aa26d8','null',NULL,1798520876000);
INSERT INTO "workflow_output" VALUES('0deed32d-c976-4fc1-8391-1df14941d4c7','null',NULL,1798520876000);
INSERT INTO "workflow_output" VALUES('72bc5d9b-db76-47f9-b61c-1af0c4a986be','null',NULL,1798520876000);
INSERT INTO "workflow_output" VALUES('6bb1b025-a4db-40c1-a537-26af523f7fb2','null',NULL,1798520876000);
INSERT INTO "workflow_output" VALUES('44cf8415-b3a3-41a3-8964-0c30cd62bff0','null',NULL,1798520876000);
INSERT INTO "workflow_output" VALUES('5a06f3fd-6dbd-45ee-b403-52dded061775','null',NULL,1798520876000);
INSERT INTO "workflow_output" VALUES('8dc2ab4e-7a9f-4eff-ad6d-5313f0364bf3','null',NULL,1798520876000);
INSERT INTO "workflow_output" VALUES('62a82ba3-fbd0-4948-839f-cc1e5fccb1ec','null',NULL,1798520877000);
INSERT INTO "workflow_output" VALUES('ba57abe3-7769-474d-b2df-dd4eaf86aa91','null',NULL,1798520877000);
INSERT INTO "workflow_output" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504','null',NULL,1798520877000);
INSERT INTO "workflow_output" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504.1','null',NULL,1798520879000);
INSERT INTO "workflow_output" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504.2',NULL,'{"name":"Parked","message":"GitHub answered 422 to POST /repos/example/installer/issues/7/comments: Validation Failed","code":null}',1798520882000);
INSERT INTO "workflow_output" VALUES('6946e300-7702-4f8e-8531-94893134fb71','null',NULL,1798520882000);
INSERT INTO "workflow_output" VALUES('6946e300-7702-4f8e-8531-94893134fb71.1','null',NULL,1798520884000);
INSERT INTO "workflow_output" VALUES('6946e300-7702-4f8e-8531-94893134fb71.2','null',NULL,1798520890000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
INSERT INTO "workflow_schedules" VALUES('4dad5464-1e9f-4e48-a7a7-f61a8166ef0d','history','tick',NULL,'23 4 * * *','ACTIVE','gASVCwAAAAAAAACMB2hpc3RvcnmULg==',NULL,0,NULL,NULL,'triage-bot',NULL,NULL,NULL);
INSERT INTO "workflow_schedules" VALUES('38cc5592-047a-42ed-ae04-6093c67d4b1f','prune','tick',NULL,'41 * * * *','ACTIVE','gASVCQAAAAAAAACMBXBydW5llC4=',NULL,0,NULL,NULL,'triage-bot',NULL,NULL,NULL);
INSERT INTO "workflow_schedules" VALUES('8eb0f3d0-752d-48a4-b884-ba9c4393826a','redeliver','tick',NULL,'*/5 * * * *','ACTIVE','gASVDQAAAAAAAACMCXJlZGVsaXZlcpQu',NULL,0,NULL,NULL,'triage-bot',NULL,NULL,NULL);
INSERT INTO "workflow_schedules" VALUES('46d97aa6-9d28-4a94-8aea-65f6eb7d3774','sweep','tick',NULL,'0 0 29 2 *','ACTIVE','gASVCQAAAAAAAACMBXN3ZWVwlC4=',NULL,0,NULL,NULL,'triage-bot',NULL,NULL,NULL);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('redeliver-old-host-c565166b-1798520873','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520873000,1798520874000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520874000,NULL,0,'redeliver:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520874000,'null',NULL,NULL,0,'triage-bot','2d91c02a-d02b-4dbf-ad92-70f177ac532e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('history-old-host-c565166b-1798520873','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520873000,1798520874000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520874000,NULL,0,'history:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520874000,'null',NULL,NULL,0,'triage-bot','e3e490d5-09a8-4c56-89b5-2402908abe24',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('history-old-host-c565166b-1798520873/history-installation:1002','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520874000,1798520874000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520874000,NULL,0,'history-installation:1002',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520874000,'null',NULL,NULL,0,'triage-bot','2a71af34-698d-43ed-81fb-25ec097c5042',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('history-old-host-c565166b-1798520873/1001#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520874000,1798520875000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520874000,NULL,0,'1001#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520875000,'null',NULL,NULL,0,'triage-bot','130f6d6d-d1fc-4598-9448-0cd160dbc422',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('56800493-e2c5-4e06-b2d6-1ad1489f9de1','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520875000,1798520875000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520875000,NULL,0,'1001#1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520875000,'null',NULL,NULL,0,'triage-bot','8abb060d-c9f2-4e82-95e3-d6217e26ad87',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('fb5bb0af-8074-4030-8145-639ab3599a95','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520875000,1798520875000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520875000,NULL,0,'1001#1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520875000,'null',NULL,NULL,0,'triage-bot','557bb996-59da-471c-8221-649ebcd45233',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('d781a09e-07ad-4b56-ba19-cf32029cc709','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520875000,1798520875000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520875000,NULL,0,'1009#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520875000,'null',NULL,NULL,0,'triage-bot','5048f12a-21c1-494d-9395-6ff0f282b3cf',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('88683f6e-73ff-4dad-9668-5c3153256be4','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520875000,1798520875000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520875000,NULL,0,'1001#2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520875000,'null',NULL,NULL,0,'triage-bot','dd8322a8-1b33-47e1-bd79-74b8351d7cca',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520875000,1798520876000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520875000,NULL,0,'1013#1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520876000,'null',NULL,NULL,0,'triage-bot','72adf1bb-3c35-4889-a920-14e8236a6f2f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde/source','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520876000,1798520876000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520876000,NULL,0,'source',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520876000,'null',NULL,NULL,0,'triage-bot','64786eec-5373-4d6d-ab85-a11b3b177bc5',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('f70d1041-dbf0-4e1d-b120-4f679fabffde/1013#1','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520876000,1798520876000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520876000,NULL,0,'1013#1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520876000,'null',NULL,NULL,0,'triage-bot','a7916bfb-7d2f-4702-9ca7-275ec20f308a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b73e1870-1b27-4f60-a414-a0ddd5449051','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520876000,1798520876000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520876000,NULL,0,'1001#3',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520876000,'null',NULL,NULL,0,'triage-bot','5022643e-aa81-4abe-b1f2-5863c6f76474',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('694dedcd-124b-4ac7-9d3d-676dc8aa26d8','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520876000,1798520876000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520876000,NULL,0,'1001#4',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520876000,'null',NULL,NULL,0,'triage-bot','a36824f3-143c-4548-a517-b8ed46f95ee3',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0deed32d-c976-4fc1-8391-1df14941d4c7','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520876000,1798520876000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520876000,NULL,0,'1001#5',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520876000,'null',NULL,NULL,0,'triage-bot','e5b77a3f-2bab-4a18-8e0d-331937807b04',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('72bc5d9b-db76-47f9-b61c-1af0c4a986be','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520876000,1798520876000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520876000,NULL,0,'1001#6',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520876000,'null',NULL,NULL,0,'triage-bot','3fd0dd3e-0845-4f71-8dc2-3042186a2fbb',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6bb1b025-a4db-40c1-a537-26af523f7fb2','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520876000,1798520876000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520876000,NULL,0,'1001#4',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520876000,'null',NULL,NULL,0,'triage-bot','ff833fa2-396e-4b18-bd1a-835217dc945b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('44cf8415-b3a3-41a3-8964-0c30cd62bff0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520876000,1798520876000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520876000,NULL,0,'1001#2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520876000,'null',NULL,NULL,0,'triage-bot','8fe290e8-2f9b-4fd7-b859-2418f3d0aa3c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5a06f3fd-6dbd-45ee-b403-52dded061775','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520876000,1798520876000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520876000,NULL,0,'1001#2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520876000,'null',NULL,NULL,0,'triage-bot','6d07fc70-d344-47a8-b8bb-ed654f0df187',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('8dc2ab4e-7a9f-4eff-ad6d-5313f0364bf3','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520876000,1798520876000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520876000,NULL,0,'1001#5',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520876000,'null',NULL,NULL,0,'triage-bot','56e0429a-79bc-4851-96ea-5e5810bcda4b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('62a82ba3-fbd0-4948-839f-cc1e5fccb1ec','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520877000,1798520877000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520877000,NULL,0,'1001#5',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520877000,'null',NULL,NULL,0,'triage-bot','d6f65f5b-ae52-4497-a631-a3a98e51467e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('ba57abe3-7769-474d-b2df-dd4eaf86aa91','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520877000,1798520877000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520877000,NULL,0,'1001#5',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520877000,'null',NULL,NULL,0,'triage-bot','417cdc53-9428-4326-9034-13d98293d9fc',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520877000,1798520877000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520877000,NULL,0,'1001#7',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520877000,'null',NULL,NULL,0,'triage-bot','3ecbc5ef-bced-4ec3-8297-26d09cecb6a6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504.1','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520877000,1798520879000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520879000,NULL,0,'1001#7',NULL,NULL,NULL,'portable_json',1798520878359,0,0,1798520879000,'null',NULL,NULL,0,'triage-bot','c8882ecf-d9ab-44e7-8ebc-5ab6a7345ef7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1f1682f6-7c4b-4b7a-8c89-39dc36b26504.2','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520879000,1798520882000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520882000,NULL,0,'1001#7',NULL,NULL,NULL,'portable_json',1798520881387,0,0,1798520882000,'null',NULL,NULL,0,'triage-bot','87fccb60-7280-454d-a193-d89e8073f7fb',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6946e300-7702-4f8e-8531-94893134fb71','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520882000,1798520882000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520882000,NULL,0,'1001#8',NULL,NULL,NULL,'portable_json',NULL,0,0,1798520882000,'null',NULL,NULL,0,'triage-bot','0d844bcb-b14d-44c9-a32d-3fc6ff7dc602',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6946e300-7702-4f8e-8531-94893134fb71.1','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520882000,1798520884000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520884000,NULL,0,'1001#8',NULL,NULL,NULL,'portable_json',1798520883458,0,0,1798520884000,'null',NULL,NULL,0,'triage-bot','6677aad4-8ad0-4a2f-8f7a-18e114bb2367',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6946e300-7702-4f8e-8531-94893134fb71.2','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520884000,1798520890000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520890000,NULL,0,'1001#8',NULL,NULL,NULL,'portable_json',1798520889333,0,0,1798520890000,'null',NULL,NULL,0,'triage-bot','e29509bc-a704-4f94-a5d4-9ffb9e7c5ace',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6946e300-7702-4f8e-8531-94893134fb71.3','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798520890000,1798520890000,NULL,NULL,NULL,NULL,0,'jobs',NULL,NULL,NULL,NULL,NULL,0,'1001#8',NULL,NULL,NULL,'portable_json',1798520905271,0,0,NULL,'null',NULL,NULL,0,'triage-bot','eae687e4-5758-4c87-a600-ce01db7a6e63',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('7607bcaf-0724-4bf5-8c4a-bb561a5c6503','PENDING','job',NULL,NULL,NULL,NULL,NULL,NULL,'old-host-c565166b',1798520890000,1798520890000,'v1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798520890000,NULL,0,'1001#9',NULL,'6efbf6e7-5613-4c5b-aa2e-28febdab5993',NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'triage-bot','274b516a-0103-4a68-999c-bd31d6a576c9',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('d083e74b-b623-4d23-af16-548df7106ee0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798520890000,1798520890000,NULL,NULL,NULL,NULL,0,'jobs',NULL,NULL,NULL,NULL,NULL,0,'1001#9',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'triage-bot','abf51efa-bfd9-4bd5-af88-ea73e08d6e51',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE writes (
	installation_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL
);
CREATE INDEX ix_inbox_received_at ON inbox (received_at);
CREATE INDEX ix_writes_installation_id ON writes (installation_id);
CREATE INDEX ix_failures_digest ON failures (repository_id, digest);
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
COMMIT;
