from barc.cli.app import build_app


def test_no_command_is_mounted_again_when_a_process_builds_the_app_again():
    build_app()
    for group in build_app().registered_groups:
        mounted = [command.callback for command in group.typer_instance.registered_commands]
        assert len(mounted) == len(set(mounted)) > 0, group.name
