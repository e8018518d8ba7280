"""The words with which Ansible starts each thing that it prints. Each group names a kind of output."""

import re

# Every branch opens with a plain letter, which lets the engine skip quickly between candidates.
MARKER = re.compile(
    r"""TASK:?\ {0,2}(?:\*\*)?\[(?P<task>) | RUNNING\ HANDLER\ \[(?P<handler>) | NOTIFIED:\ \[(?P<notified>)
      | PLAY\ \[(?P<play>) | PLAY\ RECAP(?P<recap>)
      | task\ path:\ (?P<path>)
      | fatal:\s?\[\n?(?P<fatal>(?:\{\{[^{}\n]{1,200}+\}\}|[^\]\n]){1,200}+)\]:?(?:\ ?(?:FAILED|UNREACHABLE)!?)?
      | failed:\ {1,2}\[(?P<failed>(?:\{\{[^{}\n]{1,200}+\}\}|[^\]\n]){1,200}+)\]:?(?=\ {1,2}(?:\(\w{1,64}=|=>))
      | FAILED(?P<bare>!(?=\ ?=>)|\ \|\ rc=-?\d+(?=\ >>)) | UNREACHABLE!(?P<unreachable>)(?=\ ?=>)
      | FAILED\ [-–]\ RETRYING:\ (?P<retry>) | RETRYING:\ (?P<cut_retry>)(?=.{1,500}\ retries\ left)
      | ok:\ \[(?P<ok>[^\]\n]{1,200})\] | changed:\ \[(?P<changed>[^\]\n]{1,200})\]
      | skipping:\ \[(?P<skipping>[^\]\n]{1,200})\]
      | \.\.\.\ ?ignoring(?P<ignoring>) | …\ ?ignoring(?P<ellipsis>)
      | ERROR!\ (?P<error>) | \[ERROR\]:\ (?!User\ interrupted)(?P<tagged>)
      | use\ -vvv\.\ The\ error\ was:\ (?P<exception>)
      | INSTALLER\ STATUS(?P<status>)
      | Hosts:\ (?P<summary>) | \.\ Host:\ (?P<old_summary>) | Play:\ (?P<summary_play>) | Task:\ (?P<summary_task>)
      | NO\ MORE\ HOSTS\ LEFT(?P<noise>) | to\ retry,\ use: | Failure\ summary: | CHECK\ \[ | included:\ /
      | The\ full\ traceback\ is:(?P<traceback>) | \[WARNING\]: | \[DEPRECATION\ WARNING\]:
      | FATAL:\ (?:all|no)\ hosts
    """,
    re.VERBOSE,
)
