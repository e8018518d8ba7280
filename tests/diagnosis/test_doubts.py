"""With the shipped packs, a well-known task or message that fails for another reason gets no wrong guess."""

import json
from dataclasses import replace

import pytest

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.passages import Passage
from bot.diagnosis.signs import Signs
from bot.packs.schema import Sign, Symptom
from bot.policy.triage.answer import compose
from bot.report.reader import read_report
from bot.resources import library, wording

ETCD = "etcd : Configure | Wait for etcd cluster to be healthy"
NODE_FAILS = "Unable to restart service origin-node: Job for origin-node.service failed"
MISMATCH = "download-checksum-mismatch"
RECAP = "n1 : ok=9 changed=2 unreachable=0 failed=0"
FATAL = "F0101 10:00:00.1 1 server.go:262] "


def diagnosis(pack, task, message, remark="", title="It fails"):
    header = f"TASK [{task}] ***\n" if task else ""
    log = f"{header}fatal: [n1]: FAILED! => {json.dumps({'msg': message})}" if message else ""
    pack = library().pack(pack)
    return diagnose(read_report(title, f"ansible 2.7.10\n\n{remark}\n\n```\n{log}\n```", pack.vocabulary), pack)


@pytest.mark.parametrize(
    ("pack", "task", "message", "remark", "expected"),
    [
        ("kubespray", None, "'dict object' has no attribute 'stdout'", "", ["result-of-skipped-task"]),
        ("kubespray", ETCD, 'Error: unknown command "cluster-health"', "", []),
        (
            "kubespray",
            None,
            "bash: /bin/make-ssl-etcd.sh: No such file or directory",
            "",
            ["etcd-first-host-dropped-out"],
        ),
        ("openshift-ansible", "restart node", NODE_FAILS, FATAL + 'invalid argument "x" for "--max-pods"', []),
        ("ansible", "Build it", "fatal error: Python.h: No such file or directory", "", []),
        ("ansible", "Run it", "libssl.so.1.1: cannot open shared object file: No such file or directory", "", []),
        ("ansible", "Run it", "[Errno 2] No such file or directory: 'brokerctl'", "", ["command-not-on-host"]),
        ("ansible", "Run it", "[Errno 2] No such file or directory: 'broker.conf'", "", ["file-missing-on-host"]),
        (
            "ansible",
            "Write it",
            "AnsibleUndefinedVariable: the inline if-expression on line 3 evaluated to false",
            "",
            ["template-not-evaluated"],
        ),
        ("ansible", "Set it", "Unexpected failure during module execution.", "", ["plugin-crashed-on-controller"]),
        (
            "kubespray",
            None,
            None,
            'The task "kubeadm | Initialize first master" writes a proxy into the manifests.',
            [],
        ),
        ("ansible", "Migrate", "ERROR: permission denied for schema public", "", []),
    ],
)
def test_only_the_causes_that_fit_the_error_are_offered(pack, task, message, remark, expected):
    assert [offer.entry.id for offer in diagnosis(pack, task, message, remark).offers] == expected


def test_a_fatal_line_that_only_points_elsewhere_leaves_the_causes_standing():
    assert diagnosis("openshift-ansible", "restart node", NODE_FAILS, FATAL + "dial tcp: i/o timeout").offers


@pytest.mark.parametrize(("message", "has_note"), [("timed out", True), ('a Node named "n1" already exists', False)])
def test_a_symptoms_note_gives_way_to_an_error_with_a_message_of_its_own(message, has_note):
    assert bool(diagnosis("kubespray", "Join to cluster", message).symptom.note) == has_note


@pytest.mark.parametrize(
    ("task", "message", "asks_for"),
    [
        (ETCD, None, "symptom"),
        (ETCD, "context deadline exceeded", "symptom"),
        (ETCD, "x509: bad certificate; timed out", "symptom"),
        ("Flannel | Wait for flannel subnet.env file presence", None, "check"),
        ("Flannel | Wait for flannel subnet.env file presence", "Timeout when waiting for the file", "check"),
    ],
)
def test_the_end_of_a_wait_gets_a_command_in_view_and_its_guesses_collapsed(task, message, asks_for):
    found = diagnosis("kubespray", task, message, title=f"{task} fails")
    shown, _, collapsed = compose(found, wording()).partition("<details>")
    assert (found.symptom.ask if asks_for == "symptom" else found.offers[0].entry.check) in shown
    assert found.offers[0].entry.title not in shown
    assert found.offers[0].entry.title in collapsed


@pytest.mark.parametrize(
    "message",
    [
        'oci runtime error: exec: "/usr/bin/rsync": stat /usr/bin/rsync: no such file or directory',
        'OCI runtime exec failed: exec: "etcdctl": executable file not found in $PATH',
        'starting container process caused: exec: "/run.sh": permission denied',
    ],
)
def test_what_a_container_lacks_is_not_sought_on_its_host(message):
    assert diagnosis("ansible", "Run it", message).offers == ()


def test_a_general_cause_is_given_as_the_meaning_of_the_error():
    comment = compose(diagnosis("ansible", "Run it", "template error while templating string: bad"), wording())
    assert comment.startswith("**What the error means:** Ansible could not evaluate")
    assert "To narrow it down" in comment
    assert "paste the output" not in comment


def test_the_collapsed_part_does_not_repeat_a_meaning_that_is_in_view():
    found = diagnosis("ansible", "Fetch it", "HTTP Error 404: Not Found")
    comment, entry = compose(found, wording()), found.offers[0].entry
    assert [comment.count(part) for part in (entry.cause, entry.check, entry.fix)] == [1, 1, 1]


@pytest.mark.parametrize(
    ("pack", "task", "message", "remark", "offered"),
    [
        ("ansible", "Fetch it", "HTTP Error 404: Not Found", "", ["download-not-found"]),
        ("ansible", "Fetch it", "It went wrong", "Last week I had HTTP Error 404.", []),
        ("ansible", "Fetch it", "HTTP Error 403: Forbidden\ncertificate verify failed", "", ["download-refused"]),
        ("kubespray", "Download_file | Download item", "The checksum for /tmp/a did not match 1f", "", [MISMATCH]),
    ],
    ids=["in the error", "outside the error", "closer than a kind of error", "gives way to a cause"],
)
def test_a_general_entry_explains_only_an_error_that_no_cause_knows(pack, task, message, remark, offered):
    assert [offer.entry.id for offer in diagnosis(pack, task, message, remark).offers] == offered


def test_two_general_entries_do_not_rule_each_other_out():
    found = diagnosis("ansible", "Install it", "Failed to download metadata for repo 'a': HTTP Error 404")
    assert {offer.entry.id for offer in found.offers} == {"package-repository-not-readable", "download-not-found"}


def test_the_meaning_of_the_error_is_not_counted_among_the_causes():
    comment = compose(diagnosis("openshift-ansible", "etcd : Run it", "'etcd_port' is undefined"), wording())
    assert comment.startswith("**What the error means:** the task reads a variable")
    assert "One possibility:\n- **Your checkout may have a bug" in comment


@pytest.mark.parametrize(
    ("message", "explains"),
    [("last_checked_var: openshift_hostname;Something else", False), ("openshift_hostname is not allowed", True)],
)
def test_a_variable_that_the_error_only_mentions_in_passing_does_not_explain_it(message, explains):
    remark = "openshift-ansible-3.11.200-1\n\n[OSEv3:vars]\nopenshift_hostname=m1"
    findings = diagnosis("openshift-ansible", "Check it", message, remark).findings
    assert [one.explains_failure for one in findings if "openshift_hostname" in one.variables] == [explains]


def test_the_end_of_a_passage_does_not_complete_a_message():
    assert Passage("mkfs.xfs -n ftype=").find(Sign(message="ftype=0")) is None


@pytest.mark.parametrize(("title", "offered"), [("The last master fails", False), ("etcd fails", True)])
def test_one_word_of_the_prose_is_not_taken_for_the_failing_task(title, offered):
    remark = "I listed three etcd hosts. It fails with `x509: certificate is valid for a, not b`."
    ids = [offer.entry.id for offer in diagnosis("kubespray", None, None, remark, title).offers]
    assert ("etcd-state-from-earlier-attempt" in ids) == offered


def test_a_symptoms_note_replaces_the_meaning_of_an_error_that_only_points_elsewhere():
    comment = compose(
        diagnosis("kubespray", None, "Unable to restart service docker: Job for docker.service failed"), wording()
    )
    assert comment.startswith("The container runtime did not start.")


@pytest.mark.parametrize(
    ("title", "offered"),
    [
        ("The install fails when running it twice", True),
        ("The install fails since v2.20", True),
        ("The install fails if the release folder is a link", False),
        ("2.13.0 changes broke downloads", False),
        ("The install breaks when download_host != localhost", False),
    ],
)
def test_a_reporter_who_has_found_the_trigger_gets_no_unhinted_cause_in_their_setup(title, offered):
    found = diagnosis("kubespray", "Copy it", "Source /tmp/releases/runc not found", title=title)
    assert ("download-directory-emptied" in [offer.entry.id for offer in found.offers]) == offered


@pytest.mark.parametrize(
    ("remark", "has_symptom"),
    [
        ("When I restart the master API it says 2.", False),
        ("It fails at restart master api.", True),
        ("It fails at restart master api with `Error: exit 2`.", True),
    ],
)
def test_an_everyday_phrase_is_a_tasks_name_only_in_a_line_about_a_failure(remark, has_symptom):
    assert bool(diagnosis("openshift-ansible", None, None, remark, "No login").symptom) == has_symptom


@pytest.mark.parametrize(
    "line",
    [
        'level=fatal msg="Failed to start" error="open /etc/config: no such file or directory"',
        "module.compute.bastion (local-exec): /bin/sh: group_vars/a.yml: No such file or directory",
    ],
)
@pytest.mark.parametrize("lead", ["", "The playbook fails, and I found this:\n"])
def test_another_programs_error_is_not_explained_as_a_tasks(lead, line):
    assert diagnosis("kubespray", None, None, f"{lead}```\n{line}\n```").offers == ()


@pytest.mark.parametrize(("ahead", "offered"), [(40, False), (4053, True)])
def test_a_tag_thousands_of_commits_back_does_not_say_which_release_it_is(ahead, offered):
    found = diagnosis(
        "kubespray",
        None,
        None,
        f"Kubespray v2.1.0-{ahead}-g9849dba5\nERROR! the playbook: facts.yml could not be found",
    )
    assert ("facts-playbook-moved" in [offer.entry.id for offer in found.offers]) == offered


@pytest.mark.parametrize(("remark", "tried"), [("", False), ("http_proxy and https_proxy are set in all.yml.", True)])
def test_a_fix_that_is_in_place_counts_as_tried(remark, tried):
    found = diagnosis("kubespray", "download_file | Download item", "Request failed: <urlopen error timed out>", remark)
    assert ("already tried `http_proxy`" in found.near_causes[0].reason) == tried


@pytest.mark.parametrize(
    ("pack", "task", "message"),
    [
        ("kubespray", "Copy it", "Source /tmp/releases/runc not found"),
        ("openshift-ansible", "set_fact", "'dict object' has no attribute 'openshift'"),
    ],
)
def test_the_collapsed_part_does_not_repeat_what_is_in_view(pack, task, message):
    found = diagnosis(pack, task, message)
    entry, comment = found.offers[0].entry, compose(found, wording())
    assert [comment.count(part.strip(".")) for part in (entry.cause, entry.check or entry.cause, entry.fix)] == [
        1,
        1,
        1,
    ]


@pytest.mark.parametrize(
    ("remark", "counts"),
    [
        ("Установка падает на шаге Wait for etcd cluster to be healthy", True),
        ("The run stopped at Wait for etcd cluster to be healthy", True),
        ("The broker has to wait for etcd cluster to be healthy.", False),
        ("I stopped to wait for etcd cluster to be healthy, and then went on.", False),
    ],
)
def test_a_task_in_a_sentence_counts_if_the_sentence_tells_of_a_failure(remark, counts):
    report = diagnosis("kubespray", None, None, remark, title="Question").report
    assert bool(Signs(report).matches([Sign(task="Wait for etcd cluster to be healthy")])) == counts


@pytest.mark.parametrize(
    ("remark", "expected"),
    [
        ("The pod fails with\n\nError: open /etc/web/ca.pem: permission denied", []),
        ("The playbook fails with\n\nError: open /etc/web/ca.pem: permission denied", ["access-denied"]),
        ("Terraform fails with\n\nError: open contrib/ansible/hosts.yml: permission denied", []),
        (f"{RECAP}\n\nAfter the run I get an error.\n\nError: open /etc/web/ca.pem: permission denied", []),
        ("The pod is missing.\n\n'web_port' is undefined", ["variable-undefined"]),
    ],
)
def test_the_error_of_a_pod_is_not_explained_as_a_tasks(remark, expected):
    assert [offer.entry.id for offer in diagnosis("ansible", None, None, remark).offers] == expected


@pytest.mark.parametrize("indent", ["    ", "\t"])
def test_an_ignored_error_gives_no_cause_however_it_is_indented(indent):
    error = f"errors occurred:\n{indent}[ERROR Swap]: running with swap on is not supported"
    ignored = f'TASK [probe : Try it] ***\nfatal: [n1]: FAILED! => {{"rc": 1}}\n\nSTDERR:\n\n{error}\n...ignoring'
    assert diagnosis("kubespray", "web : Start it", "the flange is loose", ignored).offers == ()


def test_a_results_fields_are_not_quoted_as_a_phrase():
    result = {"cmd": ["curl", "--silent", "https://m1.example.test:8443/healthz"], "rc": 7, "stderr": ""}
    found = diagnosis(
        "openshift-ansible", None, None, f"TASK [Verify API Server]\nfatal: [m1]: FAILED! => {json.dumps(result)}"
    )
    assert [offer.evidence for offer in found.offers if offer.hinted] == [()]
    assert "ca-bundle.crt https://m1.example.test:8443/healthz" in found.symptom.ask


def test_the_installers_own_constants_are_no_leaked_secrets():
    def leaked(value):
        return bool(diagnosis("openshift-ansible", "Run it", f"+ ks_pass={value}\n+ echo done").report.secrets)

    assert (leaked("kspass"), leaked("Zq81xkw")) == (False, True)


def test_a_missing_checksum_is_not_put_down_to_ansibles_version():
    (offer,) = diagnosis("kubespray", "Download files", "'dict object' has no attribute 'v1.28.99'").likely
    assert [clue.subject for clue in offer.evidence] == ["text"]


@pytest.mark.parametrize(
    ("message", "asks"),
    [
        ("timed out waiting for the condition", True),
        ("unknown flag: --a", False),
        ("non-zero return code\nfeatureGates: Invalid value: Alpha is not a valid feature name.", False),
    ],
)
def test_no_journal_is_asked_for_when_the_program_refused_its_arguments(message, asks):
    comment = compose(diagnosis("kubespray", "kubeadm | Initialize first master", message), wording())
    assert ("journalctl" in comment) == asks


def test_a_meaning_beside_other_causes_is_said_once():
    comment = compose(diagnosis("openshift-ansible", "etcd : Run it", "'etcd_port' is undefined"), wording())
    assert comment.count("task reads a variable") == 1
    assert "**About this error.**" in comment


def test_a_general_entry_does_not_ask_again_for_the_symptoms_journal():
    found = diagnosis("kubespray", "Start it", "Unable to start service crio: Job for crio.service failed")
    [general] = [offer.entry for offer in found.offers if offer.general]
    assert "journalctl" in found.symptom.ask
    assert general.check not in compose(found, wording())


@pytest.mark.parametrize(
    "remark",
    ["https://example.test/q/no-module-named-openssl-crypto", "[me@m1 ~]$ grep 'No module named OpenSSL.crypto' a"],
)
def test_a_link_or_a_typed_command_is_not_quoted_as_evidence(remark):
    [offer] = diagnosis("openshift-ansible", None, None, remark).offers
    assert offer.evidence == ()


@pytest.mark.parametrize(
    ("title", "shown"),
    [("Those disks are full", "those"), ("Restarting it fails", "restarting"), ("Docker is too old", "Docker")],
)
def test_only_a_name_keeps_its_capital_inside_a_sentence(title, shown):
    found = diagnosis("ansible", "Write it", "No space left on device")
    offer = replace(found.offers[0], entry=found.offers[0].entry.model_copy(update={"title": title}))
    assert f"What the error means:** {shown} " in compose(replace(found, offers=(offer,)), wording())


def test_the_products_release_is_not_passed_off_as_the_installers():
    comment = compose(diagnosis("kubespray", "Run it", "It broke", "I install Kubernetes 1.28."), wording())
    assert "| not found (Kubernetes 1.28) |" in comment


@pytest.mark.parametrize(
    ("message", "remark", "quoted"),
    [
        (
            "ssh: Permission denied (publickey).\r\nssh_exchange_identification: Connection closed by remote host",
            "",
            "(publickey). ssh_exchange_identification",
        ),
        (
            f"Failed to connect to the host via ssh: {'@' * 59}\r\n@ WARNING: UNPROTECTED PRIVATE KEY FILE! @\r\n"
            f'{"@" * 59}\r\nLoad key "/a/key": bad permissions\r\nPermission denied (publickey).',
            "",
            "via ssh: WARNING: UNPROTECTED PRIVATE KEY FILE!",
        ),
        (None, "It fails with:\n**sudo: sorry, you must have a tty to run sudo**", "sudo: sorry, you must have a tty"),
    ],
)
def test_a_quote_shows_no_escapes_frames_or_markup(message, remark, quoted):
    [clue] = diagnosis("ansible", message and "Gathering Facts", message, remark).offers[0].evidence
    assert quoted in clue.name
    assert not set(clue.name) & set("\\@*")


@pytest.mark.parametrize(("task", "shown"), [("web : file", "web : file"), ("web : Make a folder", "Make a folder")])
def test_a_task_without_a_name_is_shown_with_its_role(task, shown):
    assert f"| `{shown}` |" in compose(diagnosis("kubespray", task, "It broke"), wording())


@pytest.mark.parametrize(
    ("command", "asks"),
    [
        ("ansible --version | head -1; ls", False),
        ("ls\nansible --version", False),
        ("ansible --version | grep a", True),
    ],
)
def test_a_fact_that_the_command_will_show_is_not_asked_for_again(command, asks):
    found = replace(
        diagnosis("ansible", "Run it", "It broke"),
        missing=("ansible_version",),
        symptom=Symptom(signs=[Sign(task="Run it")], ask=command),
    )
    assert ("Please add" in compose(found, wording())) == asks


@pytest.mark.parametrize(
    ("message", "told"), [("No such file or directory", True), ("No such file or directory: '/a/b'", False)]
)
def test_the_reporter_is_told_to_replace_a_placeholder_that_stays(message, told):
    comment = compose(diagnosis("ansible", "Read it", message), wording())
    assert ("# Replace PATH_FROM_THE_ERROR first." in comment) == told
