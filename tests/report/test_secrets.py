import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.model import MASK, Secret
from bot.report.secrets.find import MAX_SECRETS, find_secrets, mask_secrets
from bot.report.secrets.values import MAX_CANDIDATES
from bot.report.vocabulary import Vocabulary

WORDS = Vocabulary(
    secret_variables=["site_users", "unlock_*"], not_secret_variables=["*_pull_secret"], example_secrets=["smartvm"]
)
VALUE = "Tr4in-w0lf9Qz7"
HASH = "$apr1$Ab3dEf9h$0tXy7bHn2LmPq5Rs8UvWc/"
KEY_LINE = "MIIEvQ7BADAN3gkqhk9G9w0BAQ5FAASC"

# Each has `§` where the value stands, and the name that is reported.
PLACES = {
    "INI": ("db_password=§", "db_password"),
    "quoted": ("db_password = '§'", "db_password"),
    "curly quotes": ("db_password=“§”", "db_password"),
    "host variable": ("n1 ansible_ssh_pass=§ ip=192.0.2.1", "ansible_ssh_pass"),
    "commented out": ("#oreg_token=§", "oreg_token"),
    "CRLF in a blockquote": ("> db_password: §\r\n> db_port: 1\r\n", "db_password"),
    "colour": ("\x1b[0;31mdb_password=§\x1b[0m", "db_password"),
    "Markdown escapes": ("heketi\\_admin\\_key=§", "heketi_admin_key"),
    "in backticks": ("I set `db_password=§` there", "db_password"),
    "JSON": ('{"db_password": "§", "a": 1}', "db_password"),
    "JSON in JSON": ('"stdout": "{\\"db_password\\": \\"§\\"}"', "db_password"),
    "extra variable": ('ansible-playbook -e "become_pass=§" site.yml', "become_pass"),
    "environment": ("export AWS_SECRET_ACCESS_KEY=§", "AWS_SECRET_ACCESS_KEY"),
    "after an escaped line break": ('"stdout": "token\\ndb_password=§\\nmore"', "db_password"),
    "list": ("session_secrets=['§']", "session_secrets"),
    "YAML list": ("session_secrets:\n- §\n", "session_secrets"),
    "named by the pack": ("site_users={'admin': '§'}", "site_users"),
    "named by a wildcard": ("unlock_code: §", "unlock_code"),
    "random under a vague name": ("shared_key=§", "shared_key"),
    "nested": ("a_b=1 id_providers=[{'attributes': {'id': ['dn']}, 'bindPassword': '§'}]", "id_providers"),
    "nested over lines": ("id_providers=[{'name': 'a',\n  'clientSecret': '§'}]", "id_providers"),
    "nested in YAML": ("my_group:\n  vars:\n    id_providers:\n    - name: a\n      bindPassword: §", "id_providers"),
    "on a YAML host": ("all:\n  hosts:\n    node_1:\n      db_password: §", "db_password"),
    "after a closed list": ("some_list=['a'] db_password=§", "db_password"),
    "nested under a vague name": ("registry_credentials=[{'user': 'me', 'password': '§'}]", "registry_credentials"),
    "after a bracket in a string": ("some_list=['{']\ndb_password=§", "db_password"),
    "URL": ("http_proxy=http://me:§@proxy.test:3128", "http_proxy"),
    "URL in YAML": ('https_proxy: "http://me:§@proxy.test"', "https_proxy"),
    "URL in prose": ("I use https://me:§@git.test/a", "password"),
    "option": ("subscription-manager register --password §", "--password"),
    "login": ("docker login -u me -p § registry.test", "password"),
    "header": ("Authorization: Bearer §", "token"),
}


@pytest.mark.parametrize(("text", "name"), PLACES.values(), ids=PLACES)
def test_a_value_is_found_and_only_it_is_masked(text, name):
    line = text[: text.index("§")].count("\n") + 2
    pasted = "My report\n" + text.replace("§", VALUE)
    assert [(secret.name, secret.line) for secret in find_secrets(pasted, WORDS)] == [(name, line)]
    assert mask_secrets(pasted, WORDS) == "My report\n" + text.replace("§", MASK)


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        (HASH, "password hash"),
        ("$2y$05$" + "aB3d" * 13, "password hash"),
        ("ghp_" + "aB3d" * 9, "token"),
        ("eyJhbGciOiJSUzI1.eyJpc3MiOiJrdWJl.c2lnbmF0dXJlMTIz", "token"),
        ("AKIA" + "Q7B2" * 4, "access key"),
    ],
)
def test_a_shape_is_enough(value, kind):
    assert find_secrets(f"It printed {value} then", WORDS) == (Secret(kind, 1, kind),)
    assert mask_secrets(f"It printed {value} then", WORDS) == f"It printed {MASK} then"


@pytest.mark.parametrize("line_break", ["\n", "\\n", " ", "\r\n> "])
def test_a_private_key(line_break):
    text = line_break.join(
        ["-----BEGIN RSA PRIVATE KEY-----", KEY_LINE, KEY_LINE, "Zz9=", "-----END RSA PRIVATE KEY-----"]
    )
    masked = mask_secrets(text, WORDS)
    assert [secret.kind for secret in find_secrets(text, WORDS)] == ["private key"]
    assert KEY_LINE not in masked
    assert "Zz9=" not in masked
    assert masked.count("\n") == text.count("\n")


@pytest.mark.parametrize("value", ["/Jalr9UtnFEMI/K7MDENG/bPxRfi3k9dh", "p4ss{w0rd", "S3c#r/et", "$ecret99", "a@b:c1"])
@pytest.mark.parametrize("text", ["db_password=§", "site_users={'a': '§'}", "proxy=http://me:§@proxy.test/"])
def test_awkward_characters(text, value):
    assert mask_secrets(text.replace("§", value), WORDS) == text.replace("§", MASK)


def test_hashes_on_one_line_are_one_secret():
    text = f"site_users={{'a': '{HASH}', 'b': '{HASH.replace('A', 'Z')}'}}"
    assert find_secrets(text, WORDS) == (Secret("site_users", 1, "password hash"),)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"db_password={value}"
            for value in [
                *("", "xxxxxxxx", "'********'", "<my password>", "REDACTED", "[hidden]", "changeme", "mypassword"),
                *(
                    "$PASSWORD",
                    "${PASSWORD}",
                    "\"{{ lookup('env', 'PW') }}\"",
                    "{{ vault_pw }}",
                    "/root/.pw",
                    "smartvm",
                ),
                *("VALUE_SPECIFIED_IN_NO_LOG_PARAMETER", " db_port=5432"),
            ]
        ),
        '"password": null, "update_password": "always"',
        "db_password: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n  6162636465666768",
        "Permission denied (publickey,password). My password: it is right",
        "deploy ALL=(ALL) NOPASSWD: ALL",
        "ansible_ssh_private_key_file=keys/a.pem host_key_checking=False token_max_seconds=86400",
        "image_pull_secret=registry-login",
        '"secret": "default-token-x7k2p", "key": "node-role.kubernetes.io/master"',
        "site_users={'admin': '$apr1$xxxxxxxxxxxxxxxxxxxxxx'}",
        "'kind': 'HTPasswdPasswordIdentityProvider', 'filename': '/etc/htpasswd'",
        f"-----BEGIN CERTIFICATE REQUEST-----\n{KEY_LINE}\n-----END CERTIFICATE REQUEST-----",
        f'"request": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNU{KEY_LINE}"',
        "skopeo inspect [--creds=<user>:<pass>] docker://host:5000/a@sha256:abc",
        "Use the --token option, or docker login --password-stdin",
    ],
)
def test_no_secret(text):
    assert find_secrets(text, WORDS) == ()
    assert mask_secrets(text, WORDS) == text


def test_a_value_is_masked_wherever_it_recurs():
    assert mask_secrets(f"sh -c login{VALUE}x\ndb_password={VALUE}", WORDS) == f"sh -c login{MASK}x\ndb_password={MASK}"


def test_a_plain_word_recurs_only_where_it_stands_alone():
    masked = mask_secrets("db_password=walnut\nI typed walnut on walnut1.test and db.walnut.test", WORDS)
    assert masked == f"db_password={MASK}\nI typed {MASK} on walnut1.test and db.walnut.test"


def test_an_everyday_word_does_not_blot_out_the_versions():
    assert mask_secrets("db_password=centos\ncentos 7", WORDS) == f"db_password={MASK}\ncentos 7"


def test_a_passphrase_is_masked_to_the_end_of_its_line():
    text = "[all:vars]\ndb_password=c0rrect horse battery\ndb_token=Tr4in-w0lf # the new one\n"
    assert mask_secrets(text, WORDS) == f"[all:vars]\ndb_password={MASK} {MASK}\ndb_token={MASK} # the new one\n"


def test_an_argument_that_ansible_echoes_is_reported_as_such():
    text = f'"cmd": ["cli", "--secret", "{VALUE}"]'
    assert find_secrets(text, WORDS) == (Secret("--secret", 1, "secret", echoed=True),)
    assert mask_secrets(text, WORDS) == text.replace(VALUE, MASK)


def test_past_the_limits_no_value_is_left_showing():
    text = "".join(f"db_pass=Zq{number}\n" for number in range(MAX_CANDIDATES + 5_000)) + "ansible 2.9"
    masked = mask_secrets(text, WORDS)
    assert len(find_secrets(text, WORDS)) == MAX_SECRETS
    assert "Zq" not in masked
    assert masked.endswith("\nansible 2.9")
    assert masked.count("\n") == text.count("\n")


@settings(derandomize=True, deadline=None)
@given(
    place=st.sampled_from(list(PLACES.values())),
    value=st.from_regex(r"([a-w][A-W][0-9]){4,8}", fullmatch=True),
    before=st.text(max_size=30),
    after=st.text(max_size=30),
)
def test_no_surroundings_let_a_value_through(place, value, before, after):
    text = f"{before}\n\n{place[0].replace('§', value)}\n\n{after} {value}"
    masked = mask_secrets(text, WORDS)
    assert value not in masked
    assert masked.count("\n") == text.count("\n")
    assert value not in repr(find_secrets(text, WORDS))
