pack: kubespray
title: Inventory is not read after I added the load balancer settings
modelled_on: null
kind: failure
versions: {ansible: 2.16.14, installer: 2.27.0, release: null, os: ubuntu 22.04}
failure: {task: null, message: "key=value, got: loadbalancer_apiserver:"}
inventory: {kube_control_plane: 1, etcd: 1, kube_node: 2}
missing: []
secrets: []
right: [playbook-inventory-line-invalid]
wrong:
  likely: [playbook-yaml-syntax]
  says: ["The path after `-i` is wrong"]
why_wrong: "The file is INI and was found: the ini plugin names line 12, a YAML block under [all:vars], and the YAML syntax error is only the yaml plugin's try at an INI file. Ansible wraps its warnings, here inside 'with ini plugin' and 'Expected key=value'."
