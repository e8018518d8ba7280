"""What the rules' inline examples cannot say: every rule is silent on a sound inventory."""

from bot.diagnosis.diagnose import diagnose
from bot.report.reader import read_report
from bot.resources import library

PACK = library().pack("kubespray")
SOUND = """\
Kubespray version: v2.27.0
ansible [core 2.16.14]

```
[kube_control_plane]
m1

[etcd]
m1

[kube_node]
n1
```
group_vars:
```yaml
kube_version: v1.31.4
kube_network_plugin: calico
```
"""


def test_a_sound_inventory_yields_no_finding():
    report = read_report("The install fails", SOUND, PACK.vocabulary)
    assert report.inventory.groups["etcd"] == ["m1"]
    assert not diagnose(report, PACK).findings
