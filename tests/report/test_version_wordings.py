"""Versions as people really state them: misspelt, beside other programs' numbers, or as a command's bare output."""

import pytest

from tests.report.reading import FATAL, read

OS, KS, AN = "openshift-ansible", "kubespray", "ansible"
ASKED = "### Version of Kubespray (commit)\n\n"


@pytest.mark.parametrize(
    ("pack", "text", "expected"),
    [
        (OS, "$ ansible --version\nansible 1.7.2", "1.7.2"),
        (OS, "We still have Ansible 1.8 here", "1.8"),
        (KS, "ansible-playbook 1.8.2", "1.8.2"),
        (AN, "* Ansible version (e.g. `ansible-playbook --version`): 2.9.6+", "2.9.6"),
        (KS, "### Version of Ansible\n\n2.10.8+dfsg-1", "2.10.8"),
        (OS, "It needs Ansible 2.4+", None),
        (OS, "ansbile 2.6.5", "2.6.5"),
        (OS, "Anible version: 2.7.1", "2.7.1"),
        (OS, "ansibel 2.6.5", "2.6.5"),
        (OS, "ansible2.6.5", "2.6.5"),
        (OS, "python3-ansible 2.9.27", "2.9.27"),
        (OS, "ansible-galaxy 2.9.6", "2.9.6"),
        (OS, "it is possible 2.6.5 is too old", None),
        (AN, "ceph-ansible 4.0.2", None),
        (AN, "kolla-ansible version: 2.0.1", None),
        (KS, "ceph-ansible-2.2.11-1.el7", None),
        (AN, "ansible-lint 6.2.1", None),
        (AN, "ansible-hardening 2.1.0", None),
        (KS, "ansible.utils 2.11.0\ncommunity.general 7.5.0\nansible.posix 1.5.4", None),
        (KS, "ansible-runner 2.3.1", None),
        (OS, "* Your ansible version per `ansible --version`\nansible 2.4.1.", "2.4.1"),
        (KS, "Name: ansible\nVersion: 2.9.27\nSummary: automation", "2.9.27"),
        (OS, "Name        : ansible\nArch        : noarch\nVersion     : 2.6.20\nRelease     : 1.el7", "2.6.20"),
        (OS, "ii  ansible   2.5.1+dfsg-1ubuntu0.1   all", "2.5.1"),
        (OS, "| Ansible | OKD |\n|---|---|\n| 2.6.20 | 3.11 |", "2.6.20"),
        (OS, "Ansible\n2.6.5", "2.6.5"),
        (OS, "**Ansible:**\n\n2.6.5", "2.6.5"),
        (OS, "ansible - 2.7.2", "2.7.2"),
        (OS, "This changed in Ansible 2.4. I have ansible 2.7", "2.7"),
        (OS, "I downgraded ansible to 2.6.5 and it is the same", "2.6.5"),
        (KS, "### Version of Ansible\n\nansible: \n\n### Version of Python\n\nPython 2.7.5", None),
        (KS, "### Version of Ansible\n\ncore 2.16.14", "2.16.14"),
        (KS, "### Version of Ansible\n\nansible [core 2.17.0rc1]", "2.17.0"),
        (KS, "### Version of Ansible\n\nansible==9.13.0", "9.13.0"),
        (KS, "### Version of Ansible\n\nwhatever requirements.txt installs, python 2.7.5", None),
        (OS, "The docs say to install ansible 2.6", None),
        (
            KS,
            "- **Version of Ansible** (`ansible --version`):\n```\n"
            "[root@ansible-node1 ~]# ansible --version\nansible 2.9.6\n```",
            "2.9.6",
        ),
        (
            KS,
            "- **Version of Ansible** (`ansible --version`):\n  config file = /a/ansible.cfg\n"
            "  python version = 2.7.5 (default)",
            None,
        ),
        (KS, "Ansible must be between 2.9.0 and 2.11.0", None),
        (KS, "minimal_ansible_version: 2.9.0\nmaximal_ansible_version: 2.12.0", None),
        (KS, "[WARNING]: Collection ansible.utils does not support Ansible version 2.12.5", "2.12.5"),
        (OS, "2.5.3 version of ansible is what we have.", "2.5.3"),
        (OS, "ansible 2.1.0 (devel 1a2b3c4d5e) last updated 2016/01/05", "2.1.0"),
        (KS, "Ansible v2.5 (or newer) is needed", None),
        (KS, "ansible 2.10.8, but it should work with ansible-core 2.15", "2.10.8"),
    ],
)
def test_ansible(pack, text, expected):
    assert read(text, pack).versions.ansible == expected


@pytest.mark.parametrize(
    ("pack", "text", "expected"),
    [
        (OS, "openshift-ansbile 3.10.51", "3.10.51"),
        (OS, "openshfit-ansible-3.9.30-1", "3.9.30"),
        (OS, "openshift_ansible: 3.11.98", "3.11.98"),
        (OS, "ansible-openshift 3.11.98", "3.11.98"),
        (KS, "kubespreay v2.17.1", "2.17.1"),
        (KS, "Kube-spray 2.21.0", "2.21.0"),
        (KS, "Kubspray version: v.2.8.4", "2.8.4"),
        (KS, "KubeSphere v2.1.1", None),
        (OS, "**openshift-ansible\n7c1e94b", "7c1e94b"),
        (KS, "Kubespray version:\n\n```\n7c1e94b\n```", "7c1e94b"),
        (KS, "Kubespray version 7c1e94b", "7c1e94b"),
        (OS, "#### Version\nceph-ansible-3.1.5-1.el7.noarch", None),
        (AN, "I deploy with ceph-ansible 4.0.2", "4.0.2"),
        (AN, "ceph-ansible-4.0.25-1.el7cp.noarch", "4.0.25"),
        (AN, "ansible-hardening v16.0.1", "16.0.1"),
        (AN, "### Version of kolla-ansible\n\n17.1.0", "17.1.0"),
        (AN, "ceph-ansible version: 3.2-stable", None),
        (AN, "ceph-ansible stable-4.0", None),
        (AN, "ceph-ansible v3.2.0rc4", "3.2.0"),
        (AN, "ansible-core 2.15.1", None),
        (AN, "ansible-playbook 2.9.6", None),
        (AN, "ansible-lint 6.2.1", None),
        (AN, "ansible-host: 10.0.0.1", None),
        (AN, "ansible-pull 2.9.6", None),
        (KS, f"A new cluster with Kubespray v2.24.1 stops.\n{ASKED}2cb8c85", "2.24.1"),
        (KS, f"It is broken since Kubespray v2.24.1.\n{ASKED}2cb8c85", "2cb8c85"),
        (KS, f"The cluster was built with Kubespray v2.15.1.\n{ASKED}2cb8c85", "2cb8c85"),
        (KS, "Kubespray upgrade from 2.28.0 to 2.29.1 fails", "2.29.1"),
        (KS, "Moved our checkout to v2.28.0", "2.28.0"),
        (KS, "v2.20.0, ansible 2.12.5, Ubuntu 20.04", "2.20.0"),
        (KS, "After upgrading to v2.26.0 the run stops", "2.26.0"),
        (KS, "Harbor v2.10.1 is our registry", None),
        (KS, "containerd was updated to v2.0.3", None),
        (KS, "Ansible is now on v2.16.4", None),
        (KS, f"{ASKED}v2.3", "2.3"),
        (KS, f"{ASKED}2.24", "2.24"),
        (KS, f"{ASKED}release-2.24", None),
        (KS, f"{ASKED}2.24 branch", None),
        (KS, f"{ASKED}release 2.24", None),
        (KS, f"{ASKED}latest", None),
        (KS, f"{ASKED}HEAD detached at v2.23.1", "2.23.1"),
        (KS, f"{ASKED}tags/v2.23.1", "2.23.1"),
        (KS, f"{ASKED}commit 75d648cae53eb6b83acb9b75b868ea29eec480d3 (HEAD -> master, tag: v2.25.0)", "2.25.0"),
        (KS, f"{ASKED}Kubespray collection 2.26.0", "2.26.0"),
        (KS, "kubernetes_sigs.kubespray 2.26.0", "2.26.0"),
        (KS, "to retry, use: --limit @/home/centos/kubespray-2.5.0/cluster.retry", "2.5.0"),
        (KS, "task path: /opt/kubespray-v2.21.0/roles/a.yml:3", "2.21.0"),
        (KS, "root@lb:~/kubespray# git rev-parse --short HEAD\ne3d562b", "e3d562b"),
        (KS, "https://github.com/kubernetes-sigs/kubespray/blob/v2.22.0/roles/a.yml has the line", None),
        (OS, "* The output of `git describe`\n\n`v3.11.0`", "3.11.0"),
        (OS, "\n".join(f"openshift-ansible-3.11.{n}-1" for n in range(90, 97)), None),
        (OS, "openshift-ansible-playbooks.noarch 0:3.9.43-1.git.0.d0bc600.el7", "3.9.43"),
        (OS, "I use the playbooks 3.11.98", "3.11.98"),
        (KS, "We have v2.18.0 kubespray in production. I fetched kubespray v2.19.1 for the upgrade", "2.19.1"),
        (KS, f"Upgrade from release 2.26.0 (1.30.4) to release 2.27.1 (1.31.9) stops\n{ASKED}0a1b2c3", "2.27.1"),
        (AN, "* ceph-ansible version: master, 7c1e94b2", "7c1e94b2"),
        (AN, "* ceph-ansible version (for example a tag or a stable branch): v6.0.28", "6.0.28"),
        (
            KS,
            "Client:\n Version:    19.03.12\n Git commit:   48a66213fe\n containerd:\n  Version:   1.6.13",
            None,
        ),
        (KS, "Calico is at v2.6.8, then with v2.6.9 too", None),
        (KS, "git clone --branch v2.19.1 the-url", "2.19.1"),
        (KS, "See https://github.com/o/kubespray/tree/v2.16.0/docs/ha.md", None),
        (KS, "Will this be in Kubespray 2.27?", None),
        (OS, "openshift_image_tag=\nv3.11.0", None),
    ],
)
def test_installer(pack, text, expected):
    assert read(text, pack).versions.installer == expected


@pytest.mark.parametrize(
    ("pack", "text", "expected"),
    [
        (KS, "cilium install --version v1.17.3", None),
        (KS, "helm upgrade mesh istio/base --version=1.20.3", None),
        (KS, "We run Istio 1.20 and Longhorn 1.6", None),
        (KS, "upgraded MetalLB to v1.14", None),
        (KS, "The Cilium upgrade to 1.16 fails", None),
        (KS, "python-kubernetes 1.12.0", None),
        (KS, "kubernetes-cni 1.5.0", None),
        (KS, "cri-o 1.28 on k8s 1.29", "1.29"),
        (KS, "kubernets v1.27.3", "1.27"),
        (KS, 'kube_version="1.33.7"', "1.33"),
        (KS, "-e kube_version=v1.20.3", "1.20"),
        (KS, "kubespray for 1.28", "1.28"),
        (KS, "k8s-1.24.3", "1.24"),
        (KS, "Docker 1.13.1, load average 1.25", None),
        (KS, "nginx version: nginx/1.25.3", None),
        (KS, "registry.k8s.io/coredns/coredns:v1.10.1", None),
        (KS, "registry.k8s.io/dns/k8s-dns-node-cache:1.22.28", None),
        (KS, 'GoVersion:"go1.20.5"', None),
        (KS, "### Version of Python\n\n3.11\n\n### Network plugin used\n\ncilium\n1.15.4", None),
        (KS, "Docker version:\n1.13.1", None),
        (KS, "Client:\n Version:      1.13.1\n API version:  1.26", None),
        (KS, "It takes 1.5 times longer", None),
        (KS, "with 1.5 CPUs and 1.7 cores", None),
        (KS, "apiVersion: v1.10", None),
        (OS, "jenkins-plugin-openshift-1.4.2-1.el7.noarch", None),
        (OS, "python2-openshift-3.4.1", None),
        (OS, "openshift-origin 3.9", "3.9"),
        (OS, "ceph-ansible-3.1.5-1.el7.noarch", None),
        (OS, "Opensift 3.11", "3.11"),
        (OS, "| Origin | branch |\n|---|---|\n| 1.3 / 3.3 | release-1.3 |\n| 1.4 / 3.4 | release-1.4 |", None),
        (OS, "OKD | Ansible\n--- | ---\n3.9 | 2.4\n3.10 | 2.4\n3.11 | 2.6\n\nI install OKD 3.10", "3.10"),
        (OS, "| Ansible | OKD |\n|---|---|\n| 2.6.20 | 3.11 |", "3.11"),
        (OS, "$ git branch\n  release-3.9\n  release-3.10\n* release-3.11", "3.11"),
        (OS, "There are branches release-3.9, release-3.10 and release-3.11", None),
        (OS, "VMs with 3.5 GB and Satellite 4.2", None),
        (OS, "oVirt 4.2 guests", None),
        (OS, "I followed https://docs.openshift.com/container-platform/3.7/install_config/", "3.7"),
        (OS, "#### Version\nansible 2.6.5\nkernel: 3.10.0", None),
        (OS, "Linux master 3.10.0-862.el7.x86_64 #1 SMP", None),
        (OS, "  python version = 3.6.8 (default)\n  jinja version = 3.1.2", None),
        (KS, "Kuberentes from v1.25.6 to v1.26.5", "1.26"),
        (
            KS,
            "Client:\n Version:    19.03.12\n Git commit:   48a66213fe\n containerd:\n  Version:   1.6.13",
            None,
        ),
        (KS, "kube_version_min_required: v1.25.0", None),
        (KS, "coredns 1.11.1 and 1.11.3", None),
        (KS, "an airgap 1.28 cluster", "1.28"),
        (OS, "Upgrade 3.9 > 3.10 fails", "3.10"),
        (OS, "upgrade our production environment to 3.11", "3.11"),
        (OS, "upgrades/v3_0_to_v3_1/upgrade.yml", "3.1"),
    ],
)
def test_release(pack, text, expected):
    assert read(text, pack).versions.release == expected


@pytest.mark.parametrize(
    ("pack", "text", "expected"),
    [
        (AN, "TASK: [centos | install base packages] ****", None),
        (AN, "It fails at TASK [ubuntu : install packages]", None),
        (AN, "the debian role is skipped", None),
        (AN, "roles:\n  - role: centos", None),
        (AN, "when: ansible_distribution == 'CentOS'", None),
        (AN, "when: ansible_os_family in ['Debian', 'RedHat']", None),
        (AN, "docker run -it ubuntu:20.04", None),
        (AN, "FROM centos:7", None),
        (AN, "OS: centos:7", "centos 7"),
        (KS, "fresh jammy cloud images", "ubuntu 22.04"),
        (KS, "Ubuntu Focal", "ubuntu 20.04"),
        (KS, "the ubuntu/xenial64 box", "ubuntu 16.04"),
        (KS, "Debian (bookworm)", "debian 12"),
        (KS, "Debian stretch hosts", "debian 9"),
        (KS, "That is a stretch", None),
        (KS, "the focal point of it", None),
        (KS, "a noble effort", None),
        (KS, "Ubuntu 20.04, with the bionic repository of Docker", "ubuntu 20.04"),
        (KS, "Debian 11, upgraded from buster", "debian 11"),
        (KS, "Linux Mint 21.1", "linuxmint 21.1"),
        (KS, "Ubunto 18.04", "ubuntu 18.04"),
        (KS, "OS Ubuntu 16.04LTS", "ubuntu 16.04"),
        (KS, "Container Linux by CoreOS stable (2247.7.0)", "coreos 2247.7"),
        (KS, "OS - Centos 7.5", "centos 7.5"),
        (KS, "Red Hat Enterprise Linux release 8.6 (Ootpa)", "rhel 8.6"),
        (KS, "RockyLinux9", "rocky 9"),
        (KS, "Oracle Linux Server 8.8", "oracle 8.8"),
        (
            KS,
            'On the Ansible execution host:\n\n```\nLinux 4.15.0-159-generic x86_64\nNAME="Ubuntu"\n'
            'VERSION="18.04.5 LTS (Bionic Beaver)"\nID=ubuntu\n```\n\nOn the nodes:\n\n```\n'
            'NAME="CentOS Linux"\nVERSION="7 (Core)"\n```',
            "centos 7",
        ),
        (KS, "Ansible host:\nUbuntu 22.04\nNodes:\nRocky Linux 9.3", "rocky 9.3"),
        (KS, "Ansible host:\nNodes: CentOS 7", "centos 7"),
        (KS, "The README lists Ubuntu, Debian, CentOS and Fedora", None),
        (KS, "We moved from CentOS 7 to Rocky Linux 9", "rocky 9"),
        (KS, "after upgrading Ubuntu 20.04 to 22.04", "ubuntu 22.04"),
        (KS, "OpenSSH_7.6p1 Ubuntu-4ubuntu0.3, OpenSSL 1.0.2n", None),
        (KS, "### OS\n\nUbuntu 24\n\n### Anything else\n\nUbuntu 24.04.1 LTS", "ubuntu 24.04"),
        (
            KS,
            '### OS\n\nLinux 5.15.0-91-generic x86_64\nPRETTY_NAME="Ubuntu 22.04.3 LTS"\nVERSION_CODENAME=jammy',
            "ubuntu 22.04",
        ),
        (KS, "Operating System: CentOS Linux 7 (Core)\nCPE OS Name: cpe:/o:centos:centos:7", "centos 7"),
        (KS, "RHEL7.4 instead of CentOS", "rhel 7.4"),
        (KS, "Fedora CoreOS 38.20230709", "fedora-coreos 38"),
        (KS, "CentOS 7.9.2009", "centos 7.9"),
        (KS, "Ubuntu 22.04 on WSL runs Ansible", None),
        (KS, 'NAME=Fedora\nID=fedora\nPRETTY_NAME="Fedora CoreOS 32.20200715.3.0"', "fedora-coreos 32"),
        (KS, "Debian Bookworm 12.5", "debian 12.5"),
        (KS, "CentOS - 7.4", "centos 7.4"),
        (KS, "KVM host is Ubuntu 20.04, VMs are Debian 11", "debian 11"),
    ],
)
def test_os(pack, text, expected):
    assert read(text, pack).versions.os == expected


@pytest.mark.parametrize(
    "place",
    ["after the log", "after a form", "in a code block", "before more output", "after hosts", "after Ansible", "reply"],
)
@pytest.mark.parametrize(
    ("pack", "output", "version"),
    [
        (KS, "v2.28.0", "2.28.0"),
        (KS, "v2.28.0-14-g7c1e94b", "2.28.0"),
        (KS, "7c1e94b", "7c1e94b"),
        (KS, "1208674", "1208674"),
        (OS, "openshift-ansible-3.11.117-1", "3.11.117"),
        (OS, "openshift-ansible-3.11.117-1.git.0.add13ff.el7.noarch", "3.11.117"),
        (OS, "3.11.117-1", "3.11.117"),
        (OS, "v3.11.0", "3.11.0"),
        (AN, "v6.0.28", "6.0.28"),
        (AN, "7c1e94b", "7c1e94b"),
    ],
)
def test_the_bare_output_of_the_command_that_we_asked_for(place, pack, output, version):
    body = {
        "after the log": f"It stops here:\n{FATAL}\n{output}",
        "after a form": f"{FATAL}\n### Version of Python\n\n3.11.2\n\n### Anything else\n\n_No response_\n\n{output}\n",
        "in a code block": f"```\n{FATAL}```\n\n```\n{output}\n```",
        "before more output": f"{FATAL}\n{output}\nansible [core 2.16.4]\nCentOS Linux release 7.9.2009 (Core)",
        "after hosts": f"{FATAL}\n[etcd]\nm1\n\n{output}",
        "after Ansible": f"{FATAL}\n### Ansible version\n\n2.9.6\n\n{output}",
        "reply": FATAL,
    }[place]
    report = read(body, pack, replies=[output] if place == "reply" else [])
    assert (report.versions.installer, "installer_version" in report.given) == (version, True)
    assert not report.inventory or report.inventory.groups["etcd"] == ["m1"]


@pytest.mark.parametrize(
    "text",
    [
        "containerd version:\nv2.0.3",
        "$ helm version --short\nv2.16.1",
        "$ docker ps -q\n7c1e94b2a0",
        "7c1e94b2a0d3",
        "[etcd]\nm1\ncdb0101\n[kube_node]\nm1\ncdb0101",
    ],
)
def test_bare_output_of_something_else(text):
    assert read(f"{FATAL}\n{text}", KS).versions.installer is None


@pytest.mark.parametrize(
    ("pack", "body", "reply", "given"),
    [
        (OS, "", "master", True),
        (OS, "", "It's `release-3.11`, cloned today", True),
        (OS, "", "I am on master.", True),
        (KS, "", "the latest master", True),
        (KS, "", "kubespray master as of Monday", True),
        (AN, "", "stable-6.0", True),
        (KS, f"{ASKED}master", "It is in the report already", True),
        (OS, "I use the release-3.11 branch.", "See above", True),
        (KS, f"{ASKED}master", None, False),
        (OS, "I use the release-3.11 branch.", None, False),
        (OS, "", "It only fails on master", False),
        (OS, "", "I rebooted the master node", False),
        (OS, "[masters]\nmaster", "Any news?", False),
        (OS, "", "Here:\n[masters]\nmaster\n[nodes]\nmaster", False),
    ],
)
def test_a_branch_ends_the_request_once_the_reporter_has_replied(pack, body, reply, given):
    report = read(f"{FATAL}\n{body}", pack, replies=[reply] if reply else [])
    assert ("installer_version" in report.given, report.versions.installer) == (given, None)
