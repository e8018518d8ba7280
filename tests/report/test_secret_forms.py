"""Secrets outside variables, and secrets that recur in escaped forms."""

import json
import shlex
from base64 import b64encode
from urllib.parse import quote, quote_plus

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.model import MASK
from bot.report.secrets.find import find_secrets, mask_secrets
from bot.report.vocabulary import Vocabulary
from tests.report.reading import read

WORDS = Vocabulary()

# Each has `§` where the password stands.
PLACES = [
    '  File "/opt/a.py", line 3, in main\n  bind_password=§',
    '  File "/opt/a.py", line 3, in main\n    login(host, password="§")',
    '  File "/opt/a.py", line 3, in main\n    login(host)\nMy inventory has\n  bind_password=§',
    "curl -u deploy:§ https://registry.test/v2/",
    "curl -k -H 'Accept: a/b' --user 'deploy:§' https://registry.test",
    "curl -sku deploy:§ https://registry.test",
    "curl -k \\\n  -U me:§ -x proxy.test:3128 a.test",
    "etcdctl --user=root:§ member list",
    "skopeo copy --src-creds me:§ docker://a docker://b",
    "htpasswd -b /etc/origin/master/htpasswd admin §",
    "htpasswd -c -B -C 10 -b users admin '§'",
    "htpasswd -nb admin § > users",
    'mysql -h db.test -u root -p§ -e "select 1"',
    "mysqldump -uroot -p'§' shop",
    "mongo -u me -p § shop",
    "redis-cli -h db.test -a § ping",
    'ldapsearch -x -D "cn=admin,dc=test" -w § -b dc=test',
    "ipmitool -I lanplus -U admin -P § power status",
    "smbclient //files.test/a -U me%§",
    "oc login -u admin -p§",
    "openssl passwd -apr1 §",
    "openssl pkcs12 -export -passout pass:§",
    "keytool -list -storepass §",
    "rabbitmqctl add_user me §",
    "ceph dashboard ac-user-create admin § administrator",
    "echo 'root:§' | chpasswd",
    "echo § | passwd --stdin root",
    'echo "§" | docker login -u me --password-stdin',
    "CREATE USER 'me' IDENTIFIED BY '§';",
    "ALTER ROLE me WITH PASSWORD '§';",
    "machine git.test login me password §",
    "The user is admin and my password is § if that matters.",
    "The password for the admin user is `§`.",
    "I changed the password to §, and it still fails.",
    'with user "admin" and password "§"',
    "**Password:** §",
    "Password for admin: §",
    "THE PASSWORD IS §",
    "| password | § |",
    "password => '§'",
    "subscription-manager register --activationkey=§",
    "  auth_pass §\n}",
    "requirepass §",
    "stats auth admin:§",
    "I log in with admin/§",
    "The credentials are admin:§.",
    "用户名：admin\n密码：§",
    "我的密码是§，但是无法登录",
    "パスワードは§です",
    "비밀번호는 §입니다",
    "Логин admin, пароль §.",
    "Das Passwort ist §",
    "Mot de passe : §",
    "la contraseña es §",
    "Senha: §",
    "<proxy>\n  <password>§</password>\n</proxy>",
    '<ldap:bindPassword type="plain"><![CDATA[§]]></ldap:bindPassword>',
    '<property name="db.password" value="§"/>',
    "env:\n- name: DB_PASSWORD\n  value: §",
]


@pytest.mark.parametrize("value", ["Hn4cZp81sKd", "walnut2019", "W@lnut!x"])
@pytest.mark.parametrize("text", PLACES)
def test_a_password_outside_a_variable(text, value):
    pasted = text.replace("§", value)
    assert [(secret.kind, secret.echoed) for secret in find_secrets(pasted, WORDS)] == [("password", False)]
    assert mask_secrets(pasted, WORDS) == text.replace("§", MASK)


@pytest.mark.parametrize(
    "text",
    [
        '"cmd": "curl -u me:§ https://a.test"',
        '"cmd": ["curl", "-k", "-u", "me:§", "https://a.test"]',
        '"cmd": ["docker", "login", "-u", "me", "-p", "§"]',
        '"env": [{"name": "HEKETI_ADMIN_KEY", "value": "§"}]',
    ],
)
def test_a_password_that_ansible_printed(text):
    pasted = text.replace("§", "Hn4cZp81sKd")
    assert [secret.echoed for secret in find_secrets(pasted, WORDS)] == [True]
    assert mask_secrets(pasted, WORDS) == text.replace("§", MASK)


@pytest.mark.parametrize(
    "text",
    [
        "curl -u user:password https://a.test",
        "curl -u $USER:$TOKEN https://a.test",
        "curl -u admin https://a.test:8443/",
        "curl a.test | docker run -u 1000:1000 image",
        "htpasswd -c /etc/origin/master/htpasswd admin and then it asks",
        "htpasswd -b /etc/origin/master/htpasswd <user> <password>",
        "I ran htpasswd -b to add the user",
        "mysql -u root -p shop",
        "docker run --name mysql -p3306:3306 mysql",
        "the mysql pod has a -pvc suffix",
        "after login I ran mkdir -p cache/images",
        "docker run --name mongo -p 27017:27017 mongo",
        "echo $PASSWORD | docker login --password-stdin",
        "The password is correct, and the password is base64-encoded.",
        "The password is sha512 hashed. The password for node01 was changed.",
        "Failed password for root from 192.0.2.1 port 50022 ssh2",
        "I copied the password to master01 and the password to 192.0.2.1",
        "The password is 16-characters long, see password #12345.",
        "root@192.0.2.1's password: \nPermission denied",
        "The token is default-token-x7k2p, and it is broken 2019a1b2c3d4e5.",
        "vagrant@127.0.0.1's password: vagrant@127.0.0.1's password:",
        "root@node1's password: root@node2's password: ",
        "root@node1's password: changed: [node2]",
        "SSH password: PLAY [all] ***",
        "I set auth_pass and it works",
        "unexpected token 'end of print statement'",
        "密码错误，密码是正确的",
        "<password>changeme</password> <password>${env.PW}</password> <key>CFBundle2</key>",
        "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef: a",
        "- name: HTTPS_SECRET\n  value: shop-app-secret",
        "etcd --initial-cluster-token=etcd-cluster-1 ETCD_INITIAL_CLUSTER_TOKEN=k8s_etcd",
        "- name: TOKEN_PATH\n  value: var/run1",
        '  File "/opt/a.py", line 31, in run\n    link = connect(user=user, password=bind_pw)\nKeyError',
        r'"msg": "Traceback\n  File \"/opt/a.py\", line 3, in main\n    login(host, password=chosen)\nKeyError"',
        "It calls Play(ds, vault_password=self.vault_password) there.",
        "    password = module.params['password']",
        "+    secret_key = settings['key']",
    ],
)
def test_no_secret(text):
    assert find_secrets(text, WORDS) == ()
    assert mask_secrets(text, WORDS) == text


ESCAPES = {
    "none": lambda text: text,
    "JSON": lambda text: json.dumps(text)[1:-1],
    "JSON in UTF-8": lambda text: json.dumps(text, ensure_ascii=False)[1:-1],
    "Go's JSON": lambda text: json.dumps(text)[1:-1].replace("&", "\\u0026"),
    "repr": lambda text: repr(text)[1:-1],
    "repr in Python 2": lambda text: ascii(text)[1:-1],
    "bytes": lambda text: repr(text.encode())[2:-1],
    "URL": quote,
    "form": quote_plus,
    "shell": lambda text: shlex.quote(f" {text}")[2:-1],
    "shell, by hand": lambda text: text.replace("'", "'\\''"),
    "YAML": lambda text: text.replace("'", "''"),
    "YAML in double quotes": lambda text: yaml.dump(text, default_style='"', width=1000)[1:-2],
}
SETTINGS = {
    "JSON": lambda value: json.dumps({"db_password": value}),
    "JSON in JSON": lambda value: json.dumps(json.dumps({"db_password": value})),
    "Python": lambda value: f"db_passwords={[value]!r}",
    "INI": lambda value: f"db_password={value}",
    "YAML": lambda value: yaml.dump({"db_password": value}, default_style="'", allow_unicode=True),
    "option": lambda value: f"cli --password {shlex.quote(value)}",
    "URL": lambda value: f"https://me:{quote(value, safe='')}@a.test",
}
AWKWARD = st.text("äß€😀\"'\\$&@/#!", min_size=1, max_size=2)
ESCAPE = st.sampled_from(list(ESCAPES))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(list(SETTINGS)), AWKWARD, AWKWARD, ESCAPE, ESCAPE)
def test_no_form_of_a_secret_survives(setting, first, second, inner, outer):
    value = f"Zq7{first}Kv8{second}Jw9"
    masked = mask_secrets(f"{SETTINGS[setting](value)}\n\nRefused {ESCAPES[outer](ESCAPES[inner](value))} here", WORDS)
    assert masked.endswith(f"\n\nRefused {MASK} here")
    assert not any(part in masked for part in ("Zq7", "Kv8", "Jw9"))


def test_past_the_limit_a_secret_is_still_masked_as_it_was_set(monkeypatch):
    monkeypatch.setattr("bot.report.secrets.find.MAX_ESCAPED_SEARCH", 0)
    masked = mask_secrets("a_password=Zq7@Kv8 b_password=Jw9@Hn4 Zq7%40Kv8 Jw9@Hn4", WORDS)
    assert masked == f"a_password={MASK} b_password={MASK} {MASK} {MASK}"


def test_a_secret_recurs_in_base64():
    encoded = b64encode(b"Hn4cZp81sKd").decode()
    assert mask_secrets(f"db_password=Hn4cZp81sKd\ndata: {encoded}", WORDS) == f"db_password={MASK}\ndata: {MASK}"


@pytest.mark.parametrize("printed", ['Zq7\\u00e4\\"Kv8Jw9', 'Zq7\\u00e4\\"Kv\n8Jw9'], ids=["escaped", "wrapped too"])
def test_a_secret_does_not_come_back_in_the_failure(printed):
    result = f'{{"cmd": "{"x" * 80}", "msg": "Refused {printed}"}}'
    report = read(f'[all:vars]\ndb_password=Zq7ä"Kv8Jw9\n\nfatal: [m1]: FAILED! => {result}')
    assert report.failure.message == f"Refused {MASK}"
    assert "Jw9" not in repr(report)


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("root@node1's password: Admin@1.2", "Admin@1.2"),
        (f'"certificate_key": "{"7c1de04b" * 5}{" " * 40}{"3f85d2e6" * 3}"', "7c1de04b"),
    ],
    ids=["typed after a prompt", "wrapped by a terminal"],
)
def test_a_secret_is_found_in_a_terminals_output(text, secret):
    assert find_secrets(text, WORDS)
    assert secret not in mask_secrets(text, WORDS)
