vocabulary:
  systems:
    rhel:
      - Red Hat Enterprise Linux
      - Red Hat Enterprise
      - Red Hat Linux
      - Red Hat EL
      - Red Hat
      - RHEL
      - RHELAH
      - REHL
    rhcos: [Red Hat Enterprise Linux CoreOS, Red Hat CoreOS, RHEL CoreOS, RHCOS]
    centos: [Cent OS, CenOS, CentoOS, Cenots, Cetnos]
    fedora: [Fedora]
    fedora-coreos: [Fedora CoreOS, FCOS]
    ubuntu: [Ubuntu, Ubunto, Ubunut, Ubutnu, Unbuntu, Ubunutu]
    debian: [Debian]
    # A codename gives the number too. One that is also an everyday word needs the system's name before it.
    ubuntu 14.04: [Ubuntu Trusty]
    ubuntu 16.04: [Ubuntu Xenial, Xenial]
    ubuntu 18.04: [Ubuntu Bionic, Bionic]
    ubuntu 20.04: [Ubuntu Focal, Focal]
    ubuntu 22.04: [Ubuntu Jammy, Jammy]
    ubuntu 24.04: [Ubuntu Noble, Noble Numbat]
    debian 8: [Debian Jessie]
    debian 9: [Debian Stretch]
    debian 10: [Debian Buster, Buster]
    debian 11: [Debian Bullseye, Bullseye]
    debian 12: [Debian Bookworm, Bookworm]
    debian 13: [Debian Trixie, Trixie]
    linuxmint: [Linux Mint]
    raspbian: [Raspbian, Raspberry Pi OS]
    rocky: [Rocky Linux, Rocky]
    almalinux: [Alma Linux, Alma]
    oracle: [Oracle Linux, Oracle Enterprise Linux, OEL]
    amazon: [Amazon Linux]
    opensuse: [openSUSE Leap, openSUSE Tumbleweed, openSUSE]
    sles: [SUSE Linux Enterprise, SLES]
    flatcar: [Flatcar Container Linux by Kinvolk, Flatcar Container Linux, Flatcar]
    coreos: [Container Linux by CoreOS, CoreOS Container Linux, Container Linux, CoreOS]
    dgx: [DGX OS]
    kylin: [Kylin]
    uos: [UOS]
    openeuler: [openEuler]
    scientific: [Scientific Linux]
    arch: [Arch Linux]
    armbian: [Armbian]
    anolis: [Anolis]
    clearlinux: [Clear Linux]
    euleros: [EulerOS]
    photon: [Photon OS]

  other_software:
    [Python, python2, python3, py, pip, Jinja, jinja2, GCC, Clang, LLVM, Git, Go, golang, Linux, kernel, Docker, docker-ce,
     containerd, containerd.io, CRI-O, crio, runc, Podman, etcd, Helm, Terraform, Vagrant, VirtualBox, ESXi, vSphere,
     OpenSSL, OpenSSH, systemd, Mitogen, ansible-lint, Molecule, AWX, Tower, Ceph, macOS, TLS, HTTP, API,
     keepalived, firewalld, tuned, RHV, RHEV, KVM, Xen, OSP]

  section_answers:
    cloud provider:
      [AWS, EC2, Azure, GCE, GCP, OpenStack, vSphere, VMware, ESXi, Proxmox, Hetzner, DigitalOcean, Vagrant, VirtualBox,
       KVM, libvirt, Hyper-V, bare metal, on-prem, on-premise, on-premises, VM, VMs, virtual machines, Raspberry Pi]

  # Public keys, and the names of Kubernetes secrets.
  not_secret_variables:
    ["*gpgkey", "*gpg_key", "*repokey", "*repo_key", "*pubkey", "*public_key", "*host_key", "*_pull_secret",
     "*_pull_secrets", "*_tls_secret", imagePullSecrets, etcd_initial_cluster_token]
