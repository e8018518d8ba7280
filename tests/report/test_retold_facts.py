"""Facts that reporters give in passing, or that a paste has mangled."""

import json

import pytest

from bot.report.reader import read_report
from bot.resources import library

PROBE = "Liveness probe failed: Get http://192.0.2.1:9099/liveness: connect: connection refused"
GO_LINE = 'E0705 14:07:51.630918       7 election.go:330] leases "web" is forbidden'
CUT_MESSAGE = r"""TASK [Fetch it] ***
fatal: [n1]: FAILED! => {....
'repo': '{{ a }}',
'tag': '{{ b }}'}: 'dict object' has no attribute 'v1'\n\nThe error appears to be in '/a/b.yml': line 1"}"""
FROM_GITLAB = """[7](https://ci.example.test/jobs/1#L7)TASK [Fetch it] ***
[8](https://ci.example.test/jobs/1#L8)failed: [n1] (item=a) => {"msg": "no a"}"""


def read(body, title="It fails", pack="kubespray"):
    return read_report(title, body, library().pack(pack).vocabulary)


@pytest.mark.parametrize(
    ("title", "body", "task", "message"),
    [
        ("network/web : Web | wait for the port fails", "See the title.", "Web | wait for the port", None),
        ("It fails", 'It stops at "TASK [Unpack it]", right after "TASK [Make a folder]"', "Unpack it", None),
        ("It fails", 'The run stops with "Three hosts share one name".', None, "Three hosts share one name"),
        ("It fails", "The Install the agent task dies on every host.", "Install the agent", None),
        ("It fails", "It happens at the `Upload the keys` step", "Upload the keys", None),
        ("Never gets past this", "```\nTASK [web : Start it] ****\n```\nIt never gets past that.", "Start it", None),
        ("It stops at the write the hosts file task", "See the title.", "write the hosts file", None),
        ('"Task:web/site : web | Make a folder" fails', "See the title.", "web | Make a folder", None),
        ("It fails", "Nginx gives a `port already in use` error.", None, "port already in use"),
        ("It fails", "0/1 nodes are available: 1 had taints", None, "0/1 nodes are available: 1 had taints"),
        ("It fails", "```\n6s Normal FailedBinding no volumes\n```", None, "6s Normal FailedBinding no volumes"),
        ("Run hangs at: Get the version", "It just blocks.", "Get the version", None),
        ("It fails", "`[web/remove : Make sure that ip is set]` fails.", "Make sure that ip is set", None),
        ("It fails", "From TASK **[web : Write it]**:\n`AnsibleError: bad tag`", "Write it", "`AnsibleError: bad tag`"),
        (
            "It fails",
            "It runs `TASK [web : Check it]`, which fails.\nThat file should not be included.",
            "Check it",
            None,
        ),
        (
            '"Sync images" stops',
            "'dict' object has no attribute 'a'",
            "Sync images",
            "'dict' object has no attribute 'a'",
        ),
        ('"Sync images" stops', "ERROR! no action detected in task", None, "no action detected in task"),
        ("It fails", "The node fails, saying it cannot find /etc/web.conf", None, "it cannot find /etc/web.conf"),
        ("unable to load CA certificate /etc/ca.crt", "Help.", None, "unable to load CA certificate /etc/ca.crt"),
        ("Push: cannot validate certificate", "Help.", None, "Push: cannot validate certificate"),
        (
            "It fails",
            'In short: "module_stderr": "Shared connection to n1 closed.",',
            None,
            "Shared connection to n1 closed.",
        ),
        ("FAILED: Web | Copy the plugins", "Help.", "Web | Copy the plugins", None),
        ("Wait for the socket file times out", "Help.", "Wait for the socket file", None),
        ("It fails", "**Task: web/node : Write it**\n\n```\n'a' is undefined\n```", "Write it", "'a' is undefined"),
        ("Error at Check for the port", "Help.", "Check for the port", None),
        ("It fails", "The run fails on  Web | wait for the port,nothing else is odd.", "Web | wait for the port", None),
        ("It fails", "On a new host the task Calculate the serial fails. Why?", "Calculate the serial", None),
        ("It fails", "It stops at: Import the image streams", "Import the image streams", None),
        ("It fails", CUT_MESSAGE, "Fetch it", "'tag': '{{ b }}'}: 'dict object' has no attribute 'v1'"),
        ("It fails", 'TASK [Fetch it] ***\nfailed:  [n1] (item=a) => {"msg": "no a"}', "Fetch it", "no a"),
        ("It fails", FROM_GITLAB, "Fetch it", "no a"),
        ("It fails", PROBE, None, PROBE),
        ("It fails", "```\nflag provided but not defined: -zone\n```", None, "flag provided but not defined: -zone"),
        ("It fails", "```\nUnable to find image 'a:1' locally\nsh: 1: b: not found\n```", None, "sh: 1: b: not found"),
        ("web_port is undefined", "Please help.", None, "web_port is undefined"),
        ("It fails", "```\nmodprobe: FATAL: Module a not found.\n```", None, "modprobe: FATAL: Module a not found."),
        (
            "It fails",
            "Error response from daemon: manifest unknown",
            None,
            "Error response from daemon: manifest unknown",
        ),
        ("It fails", "'Web-ui | Set the label' sometimes fails", "Web-ui | Set the label", None),
        ("It fails", 'failed: [n1] => {"failed": true}\n## msg: No such zone', None, "No such zone"),
        ("It fails", 'task path: /srv/a.yml:8\nfatal: [n1]: FAILED! => {"msg": "No zone"}', None, "No zone"),
        (
            "It fails",
            "Error: the zone is unknown\n\ncat: /etc/os-release: No such file or directory",
            None,
            "Error: the zone is unknown",
        ),
        ("TASK [web : Join the cluster]", "It stays there.", "Join the cluster", None),
        ("It fails", "It gets as far as `Web Apps | Write it` and fails there.", "Web Apps | Write it", None),
        ("It hangs", "It hangs at task: web : Write it ------ 3591.13s", "Write it", None),
        ("It fails", 'TASK [** : Write it] ***\nfatal: [n1]: FAILED! => {"msg": "No zone"}', "Write it", "No zone"),
        ("It fails", "GATHERING FACTS ***\nfatal: [n1] => No zone", "GATHERING FACTS", "No zone"),
        ("Please accept more zones", 'fatal:  FAILED! => {"msg": "No zone"}', None, "No zone"),
        ("It fails", "```\nSTDERR:\nctr: version `LIB_2' not found\n```", None, "ctr: version `LIB_2' not found"),
        ("It fails", 'In short, "module_stderr": "sudo: no tty present",', None, "sudo: no tty present"),
        ("It fails", '```\nlevel=fatal msg="odd zone"\n```', None, 'level=fatal msg="odd zone"'),
        ("It fails", "Warning Unhealthy pod/web Probe errored", None, "Warning Unhealthy pod/web Probe errored"),
        ("It fails", "image.format: Required value", None, "image.format: Required value"),
        ("It fails", "So the task `- name: Write it` fails.", "Write it", None),
        ("It fails", "On a rerun `Get the pool ID` therefore fails.", "Get the pool ID", None),
        ("It fails", 'file : roles/web/tasks/main.yml:12\nfatal: [n1]: FAILED! => {"msg": "No zone"}', None, "No zone"),
        ("It fails", "> exec: operation not permitted", None, "exec: operation not permitted"),
        ("It fails", "getsockopt: no route to host", None, "getsockopt: no route to host"),
        ("It fails", "features[1]: invalid value 'Web'", None, "features[1]: invalid value 'Web'"),
        ("It fails", f"The logs are full of\n{GO_LINE}", None, GO_LINE),
        ("It fails", "It gives me yaml.ComposerError: one only", None, "It gives me yaml.ComposerError: one only"),
        ("It fails", "It fails with ` item 7: float found`", None, "item 7: float found"),
        (
            "It fails",
            "Applying it gives:\nv1 cannot be handled: error: odd field",
            None,
            "v1 cannot be handled: error: odd field",
        ),
        (
            "It fails",
            "Warning FailedMount pod/web secret is absent",
            None,
            "Warning FailedMount pod/web secret is absent",
        ),
        (
            "It fails",
            "E1027 08:41:10 watch.go:140] Failed to watch",
            None,
            "E1027 08:41:10 watch.go:140] Failed to watch",
        ),
        ("It fails", "The API stays down, the error says a domain is missing", None, "a domain is missing"),
        ("It fails", "The error is along the lines of 'device or resource busy'.", None, "device or resource busy"),
        ("The timer fails with Failed to parse it", "Please help.", None, "Failed to parse it"),
        (
            "It fails",
            "[WARNING]:  * Failed to parse hosts with script plugin: Bad",
            None,
            "Failed to parse hosts with script plugin: Bad",
        ),
        (
            "It fails",
            'fatal: [n1]: FAILED! => {"msg": "\nIt has no attribute \'a\'\n\nThe rest\n"}',
            None,
            "It has no attribute 'a'",
        ),
        ("hangs: Get the version", "It just blocks.", "Get the version", None),
        ('Bootstrap fail with "pip 9 requires TLS"', "Please help.", None, "pip 9 requires TLS"),
        ("It fails", "I get the message\nError cannot find the pod", None, "Error cannot find the pod"),
        ("pools.example.org is forbidden", "Please help.", None, "pools.example.org is forbidden"),
        ("It fails", "It complains that there are no packages for web.", None, "there are no packages for web."),
        ("It fails", "It times out in the `web | Start the others` stage.", "web | Start the others", None),
        ("web_port is undefined in the play", "Please help.", None, "web_port is undefined in the play"),
        ('Failed to pull image "web:1"', "Please help.", None, 'Failed to pull image "web:1"'),
        (
            "It fails",
            "```\nResolving Dependencies\nTransaction check error:\n  file /a conflicts with b\n```",
            None,
            "Transaction check error:\nfile /a conflicts with b",
        ),
        (
            "It fails",
            "```\n[ERROR] Failed to read a\n[INFO] Skipping b\nplugin/health: address ::1:80: too many colons\n```",
            None,
            "[ERROR] Failed to read a\nplugin/health: address ::1:80: too many colons",
        ),
    ],
)
def test_the_failure_is_read(title, body, task, message):
    failure = read(body, title).failure
    assert (failure.task, failure.message) == (task, message)


@pytest.mark.parametrize(
    "error",
    [
        "Unable to acquire the dpkg frontend lock",
        "Could not set the host name: Interactive authentication required",
        "No package web-utils available",
        "panic: assignment to entry in nil map",
        "curl: (52) Empty reply from server",
        "FATAL failed to fetch the metadata",
        "Could not find a version that satisfies the requirement ansible==5.7.0",
        "Destination directory /etc/web does not exist",
        "[upgrade] FATAL: this version is too old",
        "kernel: etcd invoked oom-killer: order=0",
        "bind() to 0.0.0.0:443 failed (98: Address already in use)",
        "[Errno 28] No space left on device",
        "NetworkReady=false reason:NetworkPluginNotReady",
    ],
)
def test_a_programs_own_wording_is_the_error_in_the_title_or_the_body(error):
    assert read("See the title.", error).failure.message == error
    assert read(error).failure.message == error


@pytest.mark.parametrize(
    ("above", "line"),
    [
        ("Here it is", "Feb 15 07:41:22 node1 etcd[2114]: the local version 3.4.13 is not up-to-date"),
        ("Here it is", "2018-11-10 09:12:41.301877 W | etcdmain: found invalid file .bashrc under data dir"),
        ("Here it is", 'I0121 19:17:03.514920 8 store.go:367] "Ignoring ingress because of error"'),
        ("Here it is", 'time="2023-01-16 10:12:40" level=info msg="Image pause:3.8 not found"'),
        ("Here it is", "openshift[13902]: http: TLS handshake error from 192.0.2.1:46112: EOF"),
        ("You get this:", "Active: activating (auto-restart) (Result: exit-code) since Mon 2016-12-05"),
        ("Every pod crashes, logging:", "Node 'node1' is already using the address 192.0.2.1."),
    ],
)
def test_a_logs_complaint_is_the_error_only_if_there_is_no_other(above, line):
    body = f"{above}\n```\n{line}\n```"
    assert read(body).failure.message == line
    assert read(f"{body}\nThe run ends with:\n```\nKeyError: 'ip'\n```").failure.message == "KeyError: 'ip'"


@pytest.mark.parametrize(
    "line",
    ["Feb 15 07:41:22 node1 etcd[2114]: ready to serve", "Active: inactive (dead) (Result: success)"],
)
def test_a_log_that_does_not_complain_is_no_failure(line):
    assert read(f"Here is the log:\n```\n{line}\n```").failure is None


@pytest.mark.parametrize(
    ("pack", "body", "release"),
    [
        ("kubespray", "I replaced {{ 'beta.' if kube_version is version('v1.18.0', '<') }}", None),
        ("kubespray", "Kubespray 1.20 does not install Docker.", None),
        ("openshift-ansible", "I run openshift-ansible 1.4.", "1.4"),
        ("openshift-ansible", "oc v3.10.0+dd10d17\nServer https://m1:443\nopenshift v3.9.0+ba7faec-1", "3.9"),
        ("kubespray", "That field exists since Kubernetes v1.18.", None),
        ("openshift-ansible", "origin-excluder version 3.6.0 is higher than the upgrade target version 1.5", "1.5"),
        ("kubespray", "{'repo': 'mirror.example.test/nginx', 'tag': 1.15, 'sha256': ''}", None),
        ("kubespray", "Mine really is 1.13 though\n\nDocker version 1.13.1", None),
        ("openshift-ansible", 'Set it (suggestion: add openshift_release="1.2")\n\nopenshift_release=1.4', "1.4"),
        ("openshift-ansible", "ERROR: No matching distribution found for ansible==3.4.0", None),
        ("openshift-ansible", 'Tags hold a version (e.g. "v3.0" or "v3.0.1").', None),
        ("openshift-ansible", "Start from Origin 3.6\n\nRun the upgrade playbook for 3.7", "3.7"),
    ],
)
def test_the_release_is_not_taken_from_another_number(pack, body, release):
    assert read(body, pack=pack).versions.release == release


def test_the_version_in_a_packages_listing_is_not_the_installers():
    versions = read("```\nName    : origin\nArch    : x86_64\nVersion : 3.7.1\n```", pack="openshift-ansible").versions
    assert (versions.installer, versions.release) == (None, "3.7")


@pytest.mark.parametrize("order", [1, -1])
def test_a_clone_outranks_an_installed_package(order):
    lines = ["openshift-ansible-3.11.37-1.git.0.3b8b341.el7.noarch", "openshift-ansible-3.11.90-1-12-g1ea6332"]
    assert read("\n".join(lines[::order]), pack="openshift-ansible").versions.installer == "3.11.90"


def test_a_dynamic_inventorys_groups_may_come_in_any_order():
    groups = {"flavor=big": {"hosts": ["a"]}, "all": {"hosts": ["a", "b"]}, "etcd": {"hosts": ["b"]}}
    assert read(json.dumps(groups, indent=2)).inventory.groups["etcd"] == ["b"]
    assert read(json.dumps({"ingress": {"hosts": ["shop.example.test"]}})).inventory is None


@pytest.mark.parametrize("indent", ["", " ", "    "])
def test_an_item_that_passed_does_not_hide_the_one_that_failed(indent):
    lines = ["TASK [Fetch it] ***", "ok: [n1] => (item=a)", "changed: [n1] => (item=b)"]
    lines += ['failed: [n1] (item=c) => {"msg": "no c"}']
    failure = read("\n".join(indent + line for line in lines)).failure
    assert (failure.task, failure.hosts, failure.message) == ("Fetch it", ("n1",), "no c")


def test_a_host_may_be_named_like_a_version():
    assert read("[all]\nv1 ansible_host=192.0.2.1\n", pack="ansible").inventory.groups == {"all": ["v1"]}


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Install fails at Calico setup", "Please help."),
        ("Install on Fedora fails", "Please help."),
        ("It fails at Install phase", "Please help."),
        ("It fails at the end of the download task", "Please help."),
        ("It stops at the very first etcd related task", "Please help."),
        ("It fails", '<img width="1280" alt="screenshot of the error" src="https://assets.example.test/1.png">'),
        ("It fails", "The error message:\n![image](https://assets.example.test/1.png)\nThis system has no apt."),
        ("It fails", "```yaml\nwhen:\n  - web_port is undefined\n```"),
    ],
)
def test_a_stage_or_a_condition_is_no_failure(title, body):
    assert read(body, title).failure is None


@pytest.mark.parametrize(
    ("warning", "message"),
    [
        ("", "It went wrong\nKeyError: 'zone'"),
        ("WARNING: The below traceback may *not* be related to the actual failure.\n", "It went wrong"),
    ],
)
def test_the_last_line_of_a_verbose_traceback_is_part_of_the_message(warning, message):
    traceback = f"{warning}Traceback (most recent call last):\n  File \"a.py\", line 1, in main\nKeyError: 'zone'\n"
    log = f'TASK [Run it] ***\nThe full traceback is:\n{traceback}\nfatal: [n1]: FAILED! => {{"msg": "It went wrong"}}'
    assert read(log).failure.message == message


def test_the_system_of_a_ci_job_is_read_from_the_title():
    assert read("It is red.", "debian11-custom-cni CI fail").versions.os == "debian 11"


@pytest.mark.parametrize(
    "line",
    [
        "  python version = 3.9.18 (main, Jan 24 2024, 00:00:00) [GCC 11.4.1 20231218 (Red Hat 11.4.1-3)]",
        "gcc version 10.2.1 20210110 (Debian 10.2.1-6)",
        "    n1: SSH username: ubuntu",
        "<hr><center>nginx/1.18.0 (Ubuntu)</center>",
        "It all runs under Proxmox VE 8.1 (Debian 12).",
        "I start cluster.yml from my Debian box, and it stops.",
    ],
)
def test_a_banner_a_login_and_another_machine_give_no_system(line):
    assert read(line).versions.os is None


def test_the_ansible_that_pip_cannot_find_is_not_the_installed_one():
    body = "Collecting ansible==9.5.1\nERROR: No matching distribution found for ansible==9.5.1"
    assert read(body).versions.ansible is None


@pytest.mark.parametrize("line", ["keepalived 1.3.5", "The VMs are on RHV 4.2", "version: 1.0"])
def test_another_programs_number_is_no_release_of_openshift(line):
    assert read(line, pack="openshift-ansible").versions.release is None


def test_the_system_of_an_execution_environment_is_not_the_hosts():
    assert read("An AWX execution environment on CentOS 9").versions.os is None


@pytest.mark.parametrize(
    ("body", "fact", "expected"),
    [
        ("**OS:**\nLinux 4.19.50-coreos-r1 x86_64", "os", "coreos"),
        ("System: centos7.5_x64", "os", "centos 7.5"),
        ("The host centos7_web is down.", "os", None),
        ("This is on DGX OS 5.1.0.", "os", "dgx 5.1"),
        ("A default RHEL71 has no openssl.", "os", "rhel 7.1"),
        ("The CI job packet_debian11-calico is red.", "os", "debian 11"),
        ("The CI jobs packet_debian11-calico and packet_centos7-weave are red.", "os", None),
        ("It fails on the host debian11-web.", "os", None),
        ("With Kubespray v2.12.0 the same command goes through.", "installer", None),
        ("On my CoreOS cluster the pod is missing.", "os", "coreos"),
        ("**Kubespray version (commit):**\n20157254", "installer", "20157254"),
        ("**Kubespray version (commit):**\n20191104", "installer", None),
        ("The playbook fails on v2.26 once multus is on.", "installer", "2.26"),
        ("The playbook works on v2.26.", "installer", None),
        ("The playbook fails with Ansible v2.16.", "installer", None),
        ("The playbook fails with python v2.7.", "installer", None),
        ("I cloned it, and am at its tip [597ba24415d6]", "installer", "597ba24415d6"),
        ("It comes from the policy that commit c440106 put into the template.", "installer", None),
        ("Updating 6bae443..1b82b1b\nFast-forward", "installer", "1b82b1b"),
        ("- CentOS 7\n- Ansible 2.4.0\n- 626b35e\n- calico", "installer", "626b35e"),
        ("These containers exit:\n- 7be01c94d2a6\n- 0c1f94d2a67b\n", "installer", None),
        ("The upgrade of k8s 1.31 to 1.32 was smooth. Now I upgrade from `1.32.4` to `1.33.7`.", "release", "1.33"),
        ("kubespray 2.21.0 was installed, but I asked for\nversion: v2.22.1", "ansible", None),
        ("I run kubespray at 6490024", "installer", "6490024"),
        ("ansible 2.4.2.0 (detached HEAD e3a8bf02ac) last updated 2018/01/04", "installer", None),
        ('NAME="openSUSE Tumbleweed"\nVERSION_ID="20220607"', "os", "opensuse"),
        ("Ansible itself is run on CentOS 7.", "os", None),
        ("I create them with -o image_name=CentOS-7-Generic-Cloud", "os", "centos 7"),
        ("==> k8s-01: Importing base box 'bento/ubuntu-14.04'...", "os", "ubuntu 14.04"),
        ("I ran into this with version 2.23.1.", "installer", "2.23.1"),
        ("I use Ansible with version 2.16.1.", "installer", None),
        ("**Kubespray version:**\nlibseccomp: 2.5.1", "installer", None),
        ("Version found: c1e4cef75b5f", "installer", "c1e4cef75b5f"),
        ("Fedora 25 (the machine I start the playbook from)", "os", None),
        ('4 VMs running CentOS 7\n\nPRETTY_NAME="Fedora 25 (Workstation Edition)"', "os", "centos 7"),
        ('hyperkube_image_tag: "v1.3.0_coreos.1"', "release", "1.3"),
        ("The tags are wrong (fixed in 1.18).", "release", None),
        ("My checkout is at git commit 597ba24415d6", "installer", "597ba24415d6"),
        ('  File "/usr/local/Cellar/ansible/2.3.1.0/libexec/bin/ansible-playbook", line 3', "ansible", "2.3.1.0"),
        ('"cmd": ["/usr/local/bin/kubeadm", "upgrade", "apply", "-y", "v1.30.2"]', "release", "1.30"),
    ],
)
def test_a_version_given_in_passing_is_read(body, fact, expected):
    assert getattr(read(body).versions, fact) == expected


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("dns_mode: coredns", "coredns"),
        ("dns_mode: coredns in my group_vars, then upgrade.", None),
        ("dns_mode=coredns is set, and it fails", None),
        ("dns_mode: coredns.", "coredns"),
        ("dns_mode=coredns,", "coredns"),
        ("dns_mode: true.", True),
        ("dns_mode: **coredns**", "coredns"),
        ("dns_mode: coredns (the default)", "coredns"),
        ("I run ansible-playbook cluster.yml -e dns_mode=coredns.", "coredns"),
        ("dns_mode: coredns. It fails", None),
        ("dns_mode: coredns or manual", None),
        ("dns_mode: kubedns -> coredns", None),
        ("```yaml\ndns_mode: coredns,\n```", "coredns,"),
    ],
)
def test_a_sentence_that_starts_with_a_setting_is_not_its_value(line, value):
    inventory = read(f"kube_proxy_mode: ipvs\n\n{line}").inventory
    assert inventory.vars["all"].get("dns_mode") == value
