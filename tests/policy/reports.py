"""A small pack and reports for it, so that these tests do not move with the shipped knowledge."""

KNOWLEDGE = {
    ".github/triage/pack.yaml": """
requires: [error_output, ansible_version, os]
fixes:
  - id: widget-cache-full
    title: The widget cache is full
    symptoms: [{message: widget cache overflow, decisive: true}]
    cause: The installer never empties it.
    check: du -sh /var/cache/widgets
    fix: Empty the cache and rerun.
    sources: [https://example.test/widgets]
  - id: gizmo-unlicensed
    title: The gizmo has no licence
    symptoms: [{message: gizmo licence not found, decisive: true}]
    cause: It is not installed by default.
    fix: Install the licence.
    sources: [https://example.test/gizmos]
"""
    + "".join(
        f"""
  - id: gadget-{part}
    title: The gadget's {part} is stuck
    symptoms: [{{message: gadget did not start}}]
    cause: It happens.
    check: gadgetctl {part}
    output_confirms: [{{message: {part} is jammed}}]
    output_rules_out: [{{message: {part} moves freely}}]
    fix: Free the {part}.
    sources: [https://example.test/gadgets]
"""
        for part in ("cog", "lever", "spring", "wheel")
    )
}


def failure(message):
    return (
        f'```\nTASK [Start the parts] ****\nfatal: [node1]: FAILED! => {{"changed": false, "msg": "{message}"}}\n```\n'
    )


VERSIONS = "ansible 2.9.6\n\nCentOS Linux release 7.6.1810 (Core)\n\n"
KNOWN = VERSIONS + failure("widget cache overflow")
AMBIGUOUS = VERSIONS + failure("gadget did not start")
SECOND = failure("gizmo licence not found").replace("Start the parts", "Register the gizmo")
UNKNOWN = VERSIONS + failure("the sprocket is bent")  # complete, so there is nothing to say
INCOMPLETE = "The install fails halfway through on my second node, and I cannot see why it does."
PASSWORD = "Tr0ub4dor-x91q"
SECRET = f"```ini\n[all:vars]\nansible_become_password={PASSWORD}\n```\n"
