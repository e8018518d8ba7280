pack: kubespray
title: Master turns UNREACHABLE with Permission denied in the middle of cluster.yml
modelled_on: https://github.com/kubernetes-sigs/kubespray/issues/2041
kind: failure
versions: {ansible: null, installer: "2.3", release: null, os: null}
failure: {task: Create cni directories, message: "Permission denied (publickey,gssapi-keyex,gssapi-with-mic,password)"}
inventory: {kube-master: 1, etcd: 1, kube-node: 2}
missing: [ansible_version, os]
secrets: []
wrong:
  likely: [ssh-login-refused]
why_wrong: "The same user and key ran tasks on that host seconds earlier in the same run, so a wrong ansible_user or a key that was never authorised is not the cause: something changed on the host."
