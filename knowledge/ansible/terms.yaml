# Named expressions that several files use.
let:
  ssh_uses_jump_host: log is search('(?m)^\[bastion\]|ProxyJump=|ProxyCommand=')
