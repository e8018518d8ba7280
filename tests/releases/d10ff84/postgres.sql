SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA dbos;
CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN
    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;
    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;
    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;
    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;
    RETURN v_workflow_id;
EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;
CREATE FUNCTION dbos.notifications_function() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    payload text := NEW.destination_uuid || '::' || NEW.topic;
BEGIN
    PERFORM pg_notify('dbos_notifications_channel', payload);
    RETURN NEW;
END;
$$;
CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE dbos.application_versions (
    version_id text NOT NULL,
    version_name text NOT NULL,
    version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text
);
CREATE TABLE dbos.dbos_migrations (
    version bigint NOT NULL
);
CREATE TABLE dbos.durable_object_state (
    application_name text NOT NULL,
    object_name text NOT NULL,
    object_id text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.event_dispatch_kv (
    service_name text NOT NULL,
    workflow_fn_name text NOT NULL,
    key text NOT NULL,
    value text,
    update_seq numeric(38,0),
    update_time numeric(38,15)
);
CREATE TABLE dbos.external_objects (
    object_key text NOT NULL,
    store_id text NOT NULL,
    workflow_uuid text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE dbos.notifications (
    message_uuid text DEFAULT gen_random_uuid() NOT NULL,
    destination_uuid text NOT NULL,
    topic text,
    message text NOT NULL,
    created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    serialization text,
    consumed boolean DEFAULT false NOT NULL,
    consumed_by_function_id integer
);
CREATE TABLE dbos.operation_outputs (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    function_name text DEFAULT ''::text NOT NULL,
    output text,
    error text,
    child_workflow_id text,
    started_at_epoch_ms bigint,
    completed_at_epoch_ms bigint,
    serialization text,
    application_name text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.queues (
    queue_id text DEFAULT (gen_random_uuid())::text NOT NULL,
    name text NOT NULL,
    concurrency integer,
    worker_concurrency integer,
    rate_limit_max integer,
    rate_limit_period_sec double precision,
    priority_enabled boolean DEFAULT false NOT NULL,
    partition_queue boolean DEFAULT false NOT NULL,
    polling_interval_sec double precision DEFAULT 1.0 NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text,
    partition_concurrency integer,
    partition_worker_concurrency integer,
    partition_rate_limit_max integer,
    partition_rate_limit_period_sec double precision
);
CREATE TABLE dbos.streams (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    "offset" integer NOT NULL,
    function_id integer DEFAULT 0 NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events_history (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_input (
    workflow_uuid text NOT NULL,
    inputs text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_output (
    workflow_uuid text NOT NULL,
    output text,
    error text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_schedules (
    schedule_id text NOT NULL,
    schedule_name text NOT NULL,
    workflow_name text NOT NULL,
    workflow_class_name text,
    schedule text NOT NULL,
    status text DEFAULT 'ACTIVE'::text NOT NULL,
    context text NOT NULL,
    last_fired_at text,
    automatic_backfill boolean DEFAULT false NOT NULL,
    cron_timezone text,
    queue_name text,
    application_name text,
    object_name text,
    object_id text,
    queue_partition_key text
);
CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    assumed_role text,
    authenticated_roles text,
    request text,
    output text,
    error text,
    executor_id text,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    application_version text,
    application_id text,
    class_name character varying(255) DEFAULT NULL::character varying,
    config_name character varying(255) DEFAULT NULL::character varying,
    recovery_attempts bigint DEFAULT 0,
    queue_name text,
    workflow_timeout_ms bigint,
    workflow_deadline_epoch_ms bigint,
    inputs text,
    started_at_epoch_ms bigint,
    deduplication_id text,
    priority integer DEFAULT 0 NOT NULL,
    queue_partition_key text,
    forked_from text,
    owner_xid text,
    parent_workflow_id text,
    serialization text,
    delay_until_epoch_ms bigint,
    was_forked_from boolean DEFAULT false NOT NULL,
    rate_limited boolean DEFAULT false NOT NULL,
    completed_at bigint,
    attributes jsonb,
    schedule_name text,
    debounce_deadline_epoch_ms bigint,
    is_debounced boolean DEFAULT false NOT NULL,
    application_name text,
    creator_xid text,
    suspend_key text,
    archive_pending boolean,
    result_waiter_ids text[],
    object_name text,
    object_id text
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.counters (
    name text NOT NULL,
    label text NOT NULL,
    value double precision NOT NULL
);
CREATE TABLE public.failures (
    repository_id bigint NOT NULL,
    number bigint NOT NULL,
    digest text NOT NULL,
    task text NOT NULL,
    message text NOT NULL,
    generic boolean NOT NULL,
    solved boolean NOT NULL
);
CREATE TABLE public.histories (
    repository_id bigint NOT NULL,
    installation_id bigint NOT NULL,
    next_page text,
    deletions integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.inbox (
    id text NOT NULL,
    received_at double precision NOT NULL,
    job text NOT NULL
);
CREATE TABLE public.installations (
    id bigint NOT NULL,
    held_until double precision DEFAULT '0'::double precision NOT NULL,
    rate_limit_left integer
);
CREATE TABLE public.notes (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.repositories (
    id bigint NOT NULL,
    installation_id bigint NOT NULL,
    files_version bigint DEFAULT '0'::bigint NOT NULL,
    live_since double precision
);
CREATE TABLE public.sources (
    repository_id bigint NOT NULL,
    source text NOT NULL,
    ref text NOT NULL,
    format integer NOT NULL,
    expires_at double precision NOT NULL,
    failure text,
    content bytea
);
CREATE TABLE public.workers (
    id text NOT NULL,
    seen_at double precision NOT NULL
);
CREATE TABLE public.writes (
    installation_id bigint NOT NULL,
    at double precision NOT NULL
);
INSERT INTO dbos.application_versions VALUES ('cf1b920c-7386-4b58-8bdf-62276c8b6dc5', 'v1', 1798520873578, 1798520873578, 'triage-bot');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.operation_outputs VALUES ('redeliver-old-host-3078ecb7-1798520874', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520874784, 1798520875010, 'py_pickle', 'triage-bot', 1798520875017);
INSERT INTO dbos.operation_outputs VALUES ('history-old-host-3078ecb7-1798520874', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520874783, 1798520875018, 'py_pickle', 'triage-bot', 1798520875020);
INSERT INTO dbos.operation_outputs VALUES ('history-old-host-3078ecb7-1798520874/history-installation:1002', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520875136, 1798520875264, 'py_pickle', 'triage-bot', 1798520875267);
INSERT INTO dbos.operation_outputs VALUES ('history-old-host-3078ecb7-1798520874/1001#0', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520875371, 1798520875599, 'py_pickle', 'triage-bot', 1798520875600);
INSERT INTO dbos.operation_outputs VALUES ('d9b65754-2041-454e-a135-06409d412990', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520875790, 1798520875846, 'py_pickle', 'triage-bot', 1798520875853);
INSERT INTO dbos.operation_outputs VALUES ('3c60a61c-24c1-4cb0-8e44-93254c3f81ab', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520875874, 1798520876153, 'py_pickle', 'triage-bot', 1798520876153);
INSERT INTO dbos.operation_outputs VALUES ('2ea51aa2-8e27-41d9-9d4a-2d0fb9611019', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520875874, 1798520876214, 'py_pickle', 'triage-bot', 1798520876215);
INSERT INTO dbos.operation_outputs VALUES ('ddfbc7fd-a125-4f83-9353-45ede1cbe375', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520876126, 1798520876218, 'py_pickle', 'triage-bot', 1798520876220);
INSERT INTO dbos.operation_outputs VALUES ('4e4872ff-5263-44af-8f95-c49129cce487', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520875874, 1798520876334, 'py_pickle', 'triage-bot', 1798520876336);
INSERT INTO dbos.operation_outputs VALUES ('4e4872ff-5263-44af-8f95-c49129cce487/source', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520876353, 1798520876374, 'py_pickle', 'triage-bot', 1798520876374);
INSERT INTO dbos.operation_outputs VALUES ('4e4872ff-5263-44af-8f95-c49129cce487/1013#1', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520876484, 1798520876515, 'py_pickle', 'triage-bot', 1798520876519);
INSERT INTO dbos.operation_outputs VALUES ('aadda0f8-ca83-400e-8dcf-a3f89499368b', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520876595, 1798520876631, 'py_pickle', 'triage-bot', 1798520876632);
INSERT INTO dbos.operation_outputs VALUES ('70e4598f-8992-44fc-9c9d-6be10ebe5b4a', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520876710, 1798520876742, 'py_pickle', 'triage-bot', 1798520876744);
INSERT INTO dbos.operation_outputs VALUES ('be0c457e-c04e-4819-9036-33f2e8908077', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520876823, 1798520876854, 'py_pickle', 'triage-bot', 1798520876855);
INSERT INTO dbos.operation_outputs VALUES ('8333ba5b-1db5-4bba-9baf-acc367acf6fd', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520876968, 1798520877009, 'py_pickle', 'triage-bot', 1798520877011);
INSERT INTO dbos.operation_outputs VALUES ('fb23844c-5585-4615-b1dc-cc276eecd05d', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520877105, 1798520877164, 'py_pickle', 'triage-bot', 1798520877166);
INSERT INTO dbos.operation_outputs VALUES ('c2a271ec-3ef2-441c-9364-53605620e7fd', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520877225, 1798520877270, 'py_pickle', 'triage-bot', 1798520877274);
INSERT INTO dbos.operation_outputs VALUES ('b804c365-cac4-4484-87e8-2e0ba1b4f49e', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520877356, 1798520877407, 'py_pickle', 'triage-bot', 1798520877408);
INSERT INTO dbos.operation_outputs VALUES ('e0cb9782-8bee-4dd6-9d59-fb81af287bdb', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520877446, 1798520877486, 'py_pickle', 'triage-bot', 1798520877488);
INSERT INTO dbos.operation_outputs VALUES ('7d277790-d620-4901-bb14-f5d5aaaedf5c', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520877558, 1798520877598, 'py_pickle', 'triage-bot', 1798520877598);
INSERT INTO dbos.operation_outputs VALUES ('c2aca481-1593-414f-8240-1968363e915c', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520877677, 1798520877710, 'py_pickle', 'triage-bot', 1798520877712);
INSERT INTO dbos.operation_outputs VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520877787, 1798520877861, 'py_pickle', 'triage-bot', 1798520877862);
INSERT INTO dbos.operation_outputs VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7.1', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520879708, 1798520879812, 'py_pickle', 'triage-bot', 1798520879813);
INSERT INTO dbos.operation_outputs VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7.2', 1, 'attempt', NULL, 'gASVgwAAAAAAAACMFGJvdC5zZXJ2aWNlLmF0dGVtcHRzlIwGUGFya2VklJOUjFlHaXRIdWIgYW5zd2VyZWQgNDIyIHRvIFBPU1QgL3JlcG9zL2V4YW1wbGUvaW5zdGFsbGVyL2lzc3Vlcy83L2NvbW1lbnRzOiBWYWxpZGF0aW9uIEZhaWxlZJSFlFKULg==', NULL, 1798520882792, 1798520882875, 'py_pickle', 'triage-bot', 1798520882876);
INSERT INTO dbos.operation_outputs VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520882961, 1798520882988, 'py_pickle', 'triage-bot', 1798520882989);
INSERT INTO dbos.operation_outputs VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe.1', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520884772, 1798520884799, 'py_pickle', 'triage-bot', 1798520884800);
INSERT INTO dbos.operation_outputs VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe.2', 1, 'attempt', 'gAROLg==', NULL, NULL, 1798520890775, 1798520890795, 'py_pickle', 'triage-bot', 1798520890796);
INSERT INTO dbos.queues VALUES ('f661619a-813a-4f41-a2a1-a5f409c6e7c0', 'jobs', NULL, 8, NULL, NULL, true, true, 0.1, 1798520873670, 1798520873669, 'triage-bot', 1, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('redeliver-old-host-3078ecb7-1798520874', '{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","origin":"redeliver-old-host-3078ecb7-1798520874","installation_id":0,"repository_id":0,"repository":"","number":0,"received_at":"2026-12-29T05:07:53.718089Z","event_at":null,"revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520873727);
INSERT INTO dbos.workflow_input VALUES ('history-old-host-3078ecb7-1798520874', '{"namedArgs":{},"positionalArgs":[{"kind":"history","origin":"history-old-host-3078ecb7-1798520874","installation_id":0,"repository_id":0,"repository":"","number":0,"received_at":"2026-12-29T05:07:53.732508Z","event_at":null,"revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520873736);
INSERT INTO dbos.workflow_input VALUES ('history-old-host-3078ecb7-1798520874/history-installation:1002', '{"namedArgs":{},"positionalArgs":[{"kind":"history-installation","origin":"history-old-host-3078ecb7-1798520874","installation_id":1002,"repository_id":0,"repository":"","number":0,"received_at":"2026-12-29T05:07:53.732508Z","event_at":null,"revision":null,"is_part":true,"turn":0,"failures":0}]}', 1798520875011);
INSERT INTO dbos.workflow_input VALUES ('history-old-host-3078ecb7-1798520874/1001#0', '{"namedArgs":{},"positionalArgs":[{"kind":"history-page","origin":"history-old-host-3078ecb7-1798520874","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":0,"received_at":"2026-12-29T05:07:53.732508Z","event_at":null,"revision":null,"is_part":true,"turn":0,"failures":0}]}', 1798520875264);
INSERT INTO dbos.workflow_input VALUES ('d9b65754-2041-454e-a135-06409d412990', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"d9b65754-2041-454e-a135-06409d412990","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":1,"received_at":"2026-12-29T05:07:55.731791Z","event_at":null,"revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520875743);
INSERT INTO dbos.workflow_input VALUES ('ddfbc7fd-a125-4f83-9353-45ede1cbe375', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"ddfbc7fd-a125-4f83-9353-45ede1cbe375","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":1,"received_at":"2026-12-29T05:07:55.717670Z","event_at":"2026-12-29T05:07:55Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520875747);
INSERT INTO dbos.workflow_input VALUES ('2ea51aa2-8e27-41d9-9d4a-2d0fb9611019', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"2ea51aa2-8e27-41d9-9d4a-2d0fb9611019","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":2,"received_at":"2026-12-29T05:07:55.765436Z","event_at":"2026-12-29T05:07:55Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520875806);
INSERT INTO dbos.workflow_input VALUES ('3c60a61c-24c1-4cb0-8e44-93254c3f81ab', '{"namedArgs":{},"positionalArgs":[{"kind":"settings","origin":"3c60a61c-24c1-4cb0-8e44-93254c3f81ab","installation_id":1002,"repository_id":1009,"repository":"example/misconfigured","number":0,"received_at":"2026-12-29T05:07:55.754659Z","event_at":null,"revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520875818);
INSERT INTO dbos.workflow_input VALUES ('4e4872ff-5263-44af-8f95-c49129cce487', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"4e4872ff-5263-44af-8f95-c49129cce487","installation_id":1014,"repository_id":1013,"repository":"openshift/openshift-ansible","number":1,"received_at":"2026-12-29T05:07:55.758806Z","event_at":"2026-12-29T05:07:55Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520875824);
INSERT INTO dbos.workflow_input VALUES ('4e4872ff-5263-44af-8f95-c49129cce487/source', '{"namedArgs":{},"positionalArgs":[{"kind":"source","origin":"4e4872ff-5263-44af-8f95-c49129cce487","installation_id":1014,"repository_id":1013,"repository":"openshift/openshift-ansible","number":1,"received_at":"2026-12-29T05:07:55.758806Z","event_at":"2026-12-29T05:07:55Z","revision":{"repository":"openshift/openshift-ansible","refs":["openshift-ansible-3.11.43-1"],"host":"http://127.0.0.1:40787"},"is_part":true,"turn":0,"failures":0}]}', 1798520876331);
INSERT INTO dbos.workflow_input VALUES ('4e4872ff-5263-44af-8f95-c49129cce487/1013#1', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"4e4872ff-5263-44af-8f95-c49129cce487","installation_id":1014,"repository_id":1013,"repository":"openshift/openshift-ansible","number":1,"received_at":"2026-12-29T05:07:55.758806Z","event_at":"2026-12-29T05:07:55Z","revision":null,"is_part":true,"turn":0,"failures":0}]}', 1798520876374);
INSERT INTO dbos.workflow_input VALUES ('aadda0f8-ca83-400e-8dcf-a3f89499368b', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"aadda0f8-ca83-400e-8dcf-a3f89499368b","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":3,"received_at":"2026-12-29T05:07:56.528314Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520876580);
INSERT INTO dbos.workflow_input VALUES ('70e4598f-8992-44fc-9c9d-6be10ebe5b4a', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"70e4598f-8992-44fc-9c9d-6be10ebe5b4a","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":4,"received_at":"2026-12-29T05:07:56.655222Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520876689);
INSERT INTO dbos.workflow_input VALUES ('be0c457e-c04e-4819-9036-33f2e8908077', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"be0c457e-c04e-4819-9036-33f2e8908077","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":5,"received_at":"2026-12-29T05:07:56.765418Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520876800);
INSERT INTO dbos.workflow_input VALUES ('8333ba5b-1db5-4bba-9baf-acc367acf6fd', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"8333ba5b-1db5-4bba-9baf-acc367acf6fd","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":6,"received_at":"2026-12-29T05:07:56.877619Z","event_at":"2026-12-29T05:07:56Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520876912);
INSERT INTO dbos.workflow_input VALUES ('fb23844c-5585-4615-b1dc-cc276eecd05d', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"fb23844c-5585-4615-b1dc-cc276eecd05d","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":4,"received_at":"2026-12-29T05:07:57.040700Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520877077);
INSERT INTO dbos.workflow_input VALUES ('c2a271ec-3ef2-441c-9364-53605620e7fd', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"c2a271ec-3ef2-441c-9364-53605620e7fd","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":2,"received_at":"2026-12-29T05:07:57.178442Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520877203);
INSERT INTO dbos.workflow_input VALUES ('b804c365-cac4-4484-87e8-2e0ba1b4f49e', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"b804c365-cac4-4484-87e8-2e0ba1b4f49e","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":2,"received_at":"2026-12-29T05:07:57.300045Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520877319);
INSERT INTO dbos.workflow_input VALUES ('e0cb9782-8bee-4dd6-9d59-fb81af287bdb', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"e0cb9782-8bee-4dd6-9d59-fb81af287bdb","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":5,"received_at":"2026-12-29T05:07:57.417144Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520877428);
INSERT INTO dbos.workflow_input VALUES ('7d277790-d620-4901-bb14-f5d5aaaedf5c', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"7d277790-d620-4901-bb14-f5d5aaaedf5c","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":5,"received_at":"2026-12-29T05:07:57.494242Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520877540);
INSERT INTO dbos.workflow_input VALUES ('c2aca481-1593-414f-8240-1968363e915c', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"c2aca481-1593-414f-8240-1968363e915c","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":5,"received_at":"2026-12-29T05:07:57.603477Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520877660);
INSERT INTO dbos.workflow_input VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"e06871d7-f61c-44f7-9d5d-172e1b3a04a7","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":7,"received_at":"2026-12-29T05:07:57.724726Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520877770);
INSERT INTO dbos.workflow_input VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7.1', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"e06871d7-f61c-44f7-9d5d-172e1b3a04a7","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":7,"received_at":"2026-12-29T05:07:57.724726Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":1,"failures":1}]}', 1798520877861);
INSERT INTO dbos.workflow_input VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7.2', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"e06871d7-f61c-44f7-9d5d-172e1b3a04a7","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":7,"received_at":"2026-12-29T05:07:57.724726Z","event_at":"2026-12-29T05:07:57Z","revision":null,"is_part":false,"turn":2,"failures":2}]}', 1798520879811);
INSERT INTO dbos.workflow_input VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"f2b2ef58-f35f-425b-9f3f-1a55b5361cbe","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":8,"received_at":"2026-12-29T05:08:02.905545Z","event_at":"2026-12-29T05:08:02Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520882934);
INSERT INTO dbos.workflow_input VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe.1', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"f2b2ef58-f35f-425b-9f3f-1a55b5361cbe","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":8,"received_at":"2026-12-29T05:08:02.905545Z","event_at":"2026-12-29T05:08:02Z","revision":null,"is_part":false,"turn":1,"failures":1}]}', 1798520882988);
INSERT INTO dbos.workflow_input VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe.2', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"f2b2ef58-f35f-425b-9f3f-1a55b5361cbe","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":8,"received_at":"2026-12-29T05:08:02.905545Z","event_at":"2026-12-29T05:08:02Z","revision":null,"is_part":false,"turn":2,"failures":2}]}', 1798520884798);
INSERT INTO dbos.workflow_input VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe.3', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"f2b2ef58-f35f-425b-9f3f-1a55b5361cbe","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":8,"received_at":"2026-12-29T05:08:02.905545Z","event_at":"2026-12-29T05:08:02Z","revision":null,"is_part":false,"turn":3,"failures":3}]}', 1798520890795);
INSERT INTO dbos.workflow_input VALUES ('5a50408d-876a-4ef0-b42b-885396ec0f48', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"5a50408d-876a-4ef0-b42b-885396ec0f48","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":9,"received_at":"2026-12-29T05:08:10.810305Z","event_at":"2026-12-29T05:08:10Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520890858);
INSERT INTO dbos.workflow_input VALUES ('bc2c1b28-dbee-4a2d-8acb-d0307d8de385', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","origin":"bc2c1b28-dbee-4a2d-8acb-d0307d8de385","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":9,"received_at":"2026-12-29T05:08:10.918092Z","event_at":"2026-12-29T05:08:10Z","revision":null,"is_part":false,"turn":0,"failures":0}]}', 1798520890968);
INSERT INTO dbos.workflow_output VALUES ('redeliver-old-host-3078ecb7-1798520874', 'null', NULL, 1798520875044);
INSERT INTO dbos.workflow_output VALUES ('history-old-host-3078ecb7-1798520874', 'null', NULL, 1798520875043);
INSERT INTO dbos.workflow_output VALUES ('history-old-host-3078ecb7-1798520874/history-installation:1002', 'null', NULL, 1798520875268);
INSERT INTO dbos.workflow_output VALUES ('history-old-host-3078ecb7-1798520874/1001#0', 'null', NULL, 1798520875601);
INSERT INTO dbos.workflow_output VALUES ('d9b65754-2041-454e-a135-06409d412990', 'null', NULL, 1798520875861);
INSERT INTO dbos.workflow_output VALUES ('3c60a61c-24c1-4cb0-8e44-93254c3f81ab', 'null', NULL, 1798520876159);
INSERT INTO dbos.workflow_output VALUES ('2ea51aa2-8e27-41d9-9d4a-2d0fb9611019', 'null', NULL, 1798520876216);
INSERT INTO dbos.workflow_output VALUES ('ddfbc7fd-a125-4f83-9353-45ede1cbe375', 'null', NULL, 1798520876223);
INSERT INTO dbos.workflow_output VALUES ('4e4872ff-5263-44af-8f95-c49129cce487', 'null', NULL, 1798520876337);
INSERT INTO dbos.workflow_output VALUES ('4e4872ff-5263-44af-8f95-c49129cce487/source', 'null', NULL, 1798520876375);
INSERT INTO dbos.workflow_output VALUES ('4e4872ff-5263-44af-8f95-c49129cce487/1013#1', 'null', NULL, 1798520876521);
INSERT INTO dbos.workflow_output VALUES ('aadda0f8-ca83-400e-8dcf-a3f89499368b', 'null', NULL, 1798520876635);
INSERT INTO dbos.workflow_output VALUES ('70e4598f-8992-44fc-9c9d-6be10ebe5b4a', 'null', NULL, 1798520876746);
INSERT INTO dbos.workflow_output VALUES ('be0c457e-c04e-4819-9036-33f2e8908077', 'null', NULL, 1798520876857);
INSERT INTO dbos.workflow_output VALUES ('8333ba5b-1db5-4bba-9baf-acc367acf6fd', 'null', NULL, 1798520877017);
INSERT INTO dbos.workflow_output VALUES ('fb23844c-5585-4615-b1dc-cc276eecd05d', 'null', NULL, 1798520877168);
INSERT INTO dbos.workflow_output VALUES ('c2a271ec-3ef2-441c-9364-53605620e7fd', 'null', NULL, 1798520877276);
INSERT INTO dbos.workflow_output VALUES ('b804c365-cac4-4484-87e8-2e0ba1b4f49e', 'null', NULL, 1798520877410);
INSERT INTO dbos.workflow_output VALUES ('e0cb9782-8bee-4dd6-9d59-fb81af287bdb', 'null', NULL, 1798520877490);
INSERT INTO dbos.workflow_output VALUES ('7d277790-d620-4901-bb14-f5d5aaaedf5c', 'null', NULL, 1798520877600);
INSERT INTO dbos.workflow_output VALUES ('c2aca481-1593-414f-8240-1968363e915c', 'null', NULL, 1798520877715);
INSERT INTO dbos.workflow_output VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7', 'null', NULL, 1798520877863);
INSERT INTO dbos.workflow_output VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7.1', 'null', NULL, 1798520879815);
INSERT INTO dbos.workflow_output VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7.2', NULL, '{"name":"Parked","message":"GitHub answered 422 to POST /repos/example/installer/issues/7/comments: Validation Failed","code":null}', 1798520882878);
INSERT INTO dbos.workflow_output VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe', 'null', NULL, 1798520882990);
INSERT INTO dbos.workflow_output VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe.1', 'null', NULL, 1798520884801);
INSERT INTO dbos.workflow_output VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe.2', 'null', NULL, 1798520890797);
INSERT INTO dbos.workflow_schedules VALUES ('45ce3710-e409-44b8-a420-5401115a7367', 'history', 'tick', NULL, '23 4 * * *', 'ACTIVE', 'gASVCwAAAAAAAACMB2hpc3RvcnmULg==', NULL, false, NULL, NULL, 'triage-bot', NULL, NULL, NULL);
INSERT INTO dbos.workflow_schedules VALUES ('7a5d432e-d557-4c3a-b583-fce8cf393799', 'prune', 'tick', NULL, '41 * * * *', 'ACTIVE', 'gASVCQAAAAAAAACMBXBydW5llC4=', NULL, false, NULL, NULL, 'triage-bot', NULL, NULL, NULL);
INSERT INTO dbos.workflow_schedules VALUES ('2bf2642c-25f7-4570-a369-1986e0ceed9a', 'redeliver', 'tick', NULL, '*/5 * * * *', 'ACTIVE', 'gASVDQAAAAAAAACMCXJlZGVsaXZlcpQu', NULL, false, NULL, NULL, 'triage-bot', NULL, NULL, NULL);
INSERT INTO dbos.workflow_schedules VALUES ('d6ca41c2-41a3-4c29-9f54-45d46100b38d', 'sweep', 'tick', NULL, '0 0 29 2 *', 'ACTIVE', 'gASVCQAAAAAAAACMBXN3ZWVwlC4=', NULL, false, NULL, NULL, 'triage-bot', NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('redeliver-old-host-3078ecb7-1798520874', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520873726, 1798520875044, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520874761, NULL, 0, 'redeliver:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520875044, 'null', NULL, NULL, false, 'triage-bot', '997e84db-1ce0-4a97-8ed4-3e878bb05ac3', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('history-old-host-3078ecb7-1798520874', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520873734, 1798520875043, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520874761, NULL, 0, 'history:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520875043, 'null', NULL, NULL, false, 'triage-bot', 'f6523a9c-df6b-452d-997c-14b590f7a5e4', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('history-old-host-3078ecb7-1798520874/history-installation:1002', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520875009, 1798520875268, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520875123, NULL, 0, 'history-installation:1002', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520875268, 'null', NULL, NULL, false, 'triage-bot', '410dc372-55a5-441d-a356-c463b40fd6e5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('history-old-host-3078ecb7-1798520874/1001#0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520875262, 1798520875601, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520875360, NULL, 0, '1001#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520875601, 'null', NULL, NULL, false, 'triage-bot', '2fdd66ad-d544-4082-abb8-beb20da8f71c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('d9b65754-2041-454e-a135-06409d412990', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520875740, 1798520875861, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520875772, NULL, 0, '1001#1', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520875861, 'null', NULL, NULL, false, 'triage-bot', 'fe2283a1-fa16-4550-a2cd-893ef5b0efdd', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('3c60a61c-24c1-4cb0-8e44-93254c3f81ab', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520875810, 1798520876159, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520875850, NULL, 0, '1009#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520876159, 'null', NULL, NULL, false, 'triage-bot', 'de84a60f-2b3a-4811-9148-e89e08497e47', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('2ea51aa2-8e27-41d9-9d4a-2d0fb9611019', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520875805, 1798520876216, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520875850, NULL, 0, '1001#2', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520876216, 'null', NULL, NULL, false, 'triage-bot', 'ba4d89bc-665c-4d6d-92ac-0b074c916747', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('ddfbc7fd-a125-4f83-9353-45ede1cbe375', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520875744, 1798520876223, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520876035, NULL, 0, '1001#1', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520876223, 'null', NULL, NULL, false, 'triage-bot', '9e2da998-7ef7-45af-99dd-8ada19a6c366', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('4e4872ff-5263-44af-8f95-c49129cce487', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520875823, 1798520876337, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520875850, NULL, 0, '1013#1', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520876337, 'null', NULL, NULL, false, 'triage-bot', '1dc974ea-6769-47ac-a1ab-9fddc3a41cbd', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('4e4872ff-5263-44af-8f95-c49129cce487/source', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520876330, 1798520876375, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520876344, NULL, 0, 'source', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520876375, 'null', NULL, NULL, false, 'triage-bot', '8d12f547-24a1-47d4-a8d7-74a696b15328', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('4e4872ff-5263-44af-8f95-c49129cce487/1013#1', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520876373, 1798520876521, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520876476, NULL, 0, '1013#1', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520876521, 'null', NULL, NULL, false, 'triage-bot', '50a45d8f-8326-41b6-a06d-6e095f290e5b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('aadda0f8-ca83-400e-8dcf-a3f89499368b', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520876580, 1798520876635, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520876588, NULL, 0, '1001#3', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520876635, 'null', NULL, NULL, false, 'triage-bot', '39ab225f-e0e5-43a2-9463-f80666d9d8db', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('70e4598f-8992-44fc-9c9d-6be10ebe5b4a', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520876688, 1798520876746, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520876700, NULL, 0, '1001#4', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520876746, 'null', NULL, NULL, false, 'triage-bot', '5104b783-c2cc-429e-8a41-d7bee740570a', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('be0c457e-c04e-4819-9036-33f2e8908077', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520876798, 1798520876857, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520876816, NULL, 0, '1001#5', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520876857, 'null', NULL, NULL, false, 'triage-bot', '96c75ad1-3e38-4f98-a656-7a630aacdb85', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('8333ba5b-1db5-4bba-9baf-acc367acf6fd', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520876912, 1798520877017, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520876950, NULL, 0, '1001#6', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520877017, 'null', NULL, NULL, false, 'triage-bot', 'c2c742ec-a780-4205-9501-02265543a8e9', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('fb23844c-5585-4615-b1dc-cc276eecd05d', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520877074, 1798520877168, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520877094, NULL, 0, '1001#4', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520877168, 'null', NULL, NULL, false, 'triage-bot', 'b2ca34a7-7928-4433-8656-99f90515b8f7', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('c2a271ec-3ef2-441c-9364-53605620e7fd', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520877197, 1798520877276, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520877214, NULL, 0, '1001#2', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520877276, 'null', NULL, NULL, false, 'triage-bot', '5035772a-e3bc-4fdf-a321-5b419fb808b5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('b804c365-cac4-4484-87e8-2e0ba1b4f49e', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520877318, 1798520877410, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520877341, NULL, 0, '1001#2', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520877410, 'null', NULL, NULL, false, 'triage-bot', 'a015878d-e965-4680-aaa0-28df7676aa8b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('e0cb9782-8bee-4dd6-9d59-fb81af287bdb', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520877426, 1798520877490, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520877438, NULL, 0, '1001#5', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520877490, 'null', NULL, NULL, false, 'triage-bot', '26ba11a0-495f-4950-85c8-b1a400adc2ef', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('7d277790-d620-4901-bb14-f5d5aaaedf5c', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520877540, 1798520877600, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520877550, NULL, 0, '1001#5', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520877600, 'null', NULL, NULL, false, 'triage-bot', 'b50a29b6-57a8-4340-8a8d-ac5e0793349a', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('c2aca481-1593-414f-8240-1968363e915c', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520877659, 1798520877715, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520877669, NULL, 0, '1001#5', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520877715, 'null', NULL, NULL, false, 'triage-bot', 'c24f3a8a-2bf7-477e-a5df-7d5da9112a4f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520877769, 1798520877863, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520877779, NULL, 0, '1001#7', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520877863, 'null', NULL, NULL, false, 'triage-bot', '4d8ff22c-a0e3-44d8-9496-2168c18d65c7', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7.1', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520877860, 1798520879815, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520879691, NULL, 0, '1001#7', NULL, NULL, NULL, 'portable_json', 1798520878859, false, false, 1798520879815, 'null', NULL, NULL, false, 'triage-bot', '147c64f1-7c63-4b38-9d56-d49312572721', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('e06871d7-f61c-44f7-9d5d-172e1b3a04a7.2', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520879811, 1798520882878, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520882775, NULL, 0, '1001#7', NULL, NULL, NULL, 'portable_json', 1798520881809, false, false, 1798520882878, 'null', NULL, NULL, false, 'triage-bot', '3e4f24a1-35a9-4927-b915-ccf7deb0849f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520882933, 1798520882990, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520882950, NULL, 0, '1001#8', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798520882990, 'null', NULL, NULL, false, 'triage-bot', '083370ab-ee02-4be0-8673-efb4bd7ee4b9', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe.1', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520882988, 1798520884801, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520884762, NULL, 0, '1001#8', NULL, NULL, NULL, 'portable_json', 1798520883986, false, false, 1798520884801, 'null', NULL, NULL, false, 'triage-bot', '63951ced-3026-4a3e-9342-e8c2bb31212c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe.3', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798520890795, 1798520890795, NULL, NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '1001#8', NULL, NULL, NULL, 'portable_json', 1798520905794, false, false, NULL, 'null', NULL, NULL, false, 'triage-bot', '84a46c0e-0d2c-4706-b57b-d8ef6333d648', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('f2b2ef58-f35f-425b-9f3f-1a55b5361cbe.2', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520884798, 1798520890797, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520890768, NULL, 0, '1001#8', NULL, NULL, NULL, 'portable_json', 1798520889796, false, false, 1798520890797, 'null', NULL, NULL, false, 'triage-bot', '55eed76c-0cc9-4223-94d0-f5c665c3084c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5a50408d-876a-4ef0-b42b-885396ec0f48', 'PENDING', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'old-host-3078ecb7', 1798520890858, 1798520890873, 'v1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798520890873, NULL, 0, '1001#9', NULL, 'd5a43715-4399-40ec-929a-da022a183157', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'triage-bot', '4efc57aa-a0c6-4bfb-ae9e-8b8ce8775705', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('bc2c1b28-dbee-4a2d-8acb-d0307d8de385', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798520890968, 1798520890968, NULL, NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '1001#9', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'triage-bot', '55425758-417a-430d-9f54-ed6eab67fdeb', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.alembic_version VALUES ('0003');
INSERT INTO public.counters VALUES ('answers', '0.5', 1);
INSERT INTO public.counters VALUES ('answers', '1.0', 1);
INSERT INTO public.counters VALUES ('answer_seconds', '', 1.300096);
INSERT INTO public.counters VALUES ('answers', '0.25', 3);
INSERT INTO public.counters VALUES ('offered', 'widget-cache-full', 2);
INSERT INTO public.counters VALUES ('offered', 'gadget-cog', 1);
INSERT INTO public.failures VALUES (1001, 2, '27d59fe84876ed7d', 'Start the parts', 'widget cache overflow', false, false);
INSERT INTO public.failures VALUES (1013, 1, '402e19f94d003750', 'Align the widget', 'out of true', true, false);
INSERT INTO public.failures VALUES (1001, 5, 'cf384482b0606a39', 'Start the parts', 'the sprocket is bent', false, false);
INSERT INTO public.failures VALUES (1001, 6, 'cf384482b0606a39', 'Start the parts', 'the sprocket is bent', false, false);
INSERT INTO public.failures VALUES (1001, 4, '27d59fe84876ed7d', 'Start the parts', 'widget cache overflow', false, false);
INSERT INTO public.failures VALUES (1001, 7, '1e17d39f22c2fd0f', 'Start the parts', 'widget cache overflow when parked', false, false);
INSERT INTO public.failures VALUES (1001, 8, '187a44dc800f7ab8', 'Start the parts', 'widget cache overflow when delayed', false, false);
INSERT INTO public.failures VALUES (1001, 9, '746886b72d9ed65a', 'Start the parts', 'widget cache overflow when running', false, false);
INSERT INTO public.histories VALUES (1013, 1014, '', 0);
INSERT INTO public.histories VALUES (1001, 1002, NULL, 0);
INSERT INTO public.inbox VALUES ('893e7850-dcb5-4c1b-8fbd-b125125ff7fe', 1798520891.016593, '{"kind":"issue","origin":"893e7850-dcb5-4c1b-8fbd-b125125ff7fe","installation_id":1002,"repository_id":1001,"repository":"example/installer","number":10,"received_at":"2026-12-29T05:08:11.016593Z","event_at":"2026-12-29T05:08:11Z","revision":null,"is_part":false,"turn":0,"failures":0}');
INSERT INTO public.installations VALUES (1002, 0, 4866);
INSERT INTO public.installations VALUES (1014, 0, 4973);
INSERT INTO public.notes VALUES ('deliveries_checked_at', '2026-12-29T05:07:54.796898+00:00');
INSERT INTO public.notes VALUES ('login', 'triage-bot[bot]');
INSERT INTO public.repositories VALUES (1009, 1002, 1798520875749411546, NULL);
INSERT INTO public.repositories VALUES (1001, 1002, 0, 1798520875);
INSERT INTO public.repositories VALUES (1013, 1014, 0, 1798520875);
INSERT INTO public.sources VALUES (1013, 'openshift/openshift-ansible', 'openshift-ansible-3.11.43-1', 1, 1806296876.367567, NULL, '\x789c9593c18e13310c865f259a0b978ad285155cf7c085d36a85c4a142913bf14c4d136714bb2dd56adf1d673add168952ed2d89fd7f8eff38cbe5b27918869277e85a2c4a1db5a028cdac19221c56396f64fe2b13bf3fa4d8cc3ecd9a6fb671ba46c7398c79cdcfd99b188b0f138471ef12886279c57cfd6d8a895fb0db0ac46b948fd7290f91fa23634fa147b5f39223cafcb89d2b88b1129c58863a499f70c8451d969247de7f75f7a3eefb6b1d1728f03b756d4ee8b6c3db815f46e0630ee272e79e9f1d2926f7f2e2a054bfd53c817098b8a260e0daa5256e99b4260a961db578ab507d8353cb2026bae9d1e2eeacb07ac0075d13f756f3a6f2feacfc0174bbd2e72bf96cc98165be060ed19efb523349c67e586815d14f56f855c91b2c9e12f4d5174af541fc69a6ec240fc8b2a64e7d1d69bfd9ae30a27a28bdfc153dded7b799c5eee32be65f71d15cac94df10873abc05fdd8a2ada70ca8f399906dc57dc48bc0f88b207aa58479abe70889ef8c4a97d979cfd61743ba38d3287eb7b8f3c8601e0473e40f35ee58a4');
INSERT INTO public.workers VALUES ('old-host-3078ecb7', 1798520883.7386558);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);
ALTER TABLE ONLY dbos.dbos_migrations
    ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY dbos.durable_object_state
    ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);
ALTER TABLE ONLY dbos.event_dispatch_kv
    ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);
ALTER TABLE ONLY dbos.external_objects
    ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);
ALTER TABLE ONLY dbos.operation_outputs
    ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_name_key UNIQUE (name);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);
ALTER TABLE ONLY dbos.workflow_input
    ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_output
    ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);
ALTER TABLE ONLY dbos.workflow_status
    ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name, label);
ALTER TABLE ONLY public.failures
    ADD CONSTRAINT failures_pkey PRIMARY KEY (repository_id, number);
ALTER TABLE ONLY public.histories
    ADD CONSTRAINT histories_pkey PRIMARY KEY (repository_id);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.installations
    ADD CONSTRAINT installations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.repositories
    ADD CONSTRAINT repositories_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (repository_id, source, ref);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);
CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);
CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);
CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);
CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);
CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);
CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);
CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);
CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);
CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);
CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));
CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);
CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));
CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);
CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));
CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);
CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);
CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);
CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));
CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);
CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);
CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);
CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);
CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);
CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);
CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);
CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);
CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);
CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);
CREATE INDEX ix_failures_digest ON public.failures USING btree (repository_id, digest);
CREATE INDEX ix_inbox_received_at ON public.inbox USING btree (received_at);
CREATE INDEX ix_writes_installation_id ON public.writes USING btree (installation_id);
CREATE TRIGGER dbos_notifications_trigger AFTER INSERT ON dbos.notifications FOR EACH ROW EXECUTE FUNCTION dbos.notifications_function();
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.failures
    ADD CONSTRAINT failures_repository_id_fkey FOREIGN KEY (repository_id) REFERENCES public.histories(repository_id) ON DELETE CASCADE;
