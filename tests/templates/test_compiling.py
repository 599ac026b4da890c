from jinja2 import Environment, Template

from printgen.templates.compiling import OPTIONS, compile_ahead, template_code


def rendered(path):
    environment = Environment(finalize=lambda value: str(value).upper(), **OPTIONS)
    return Template.from_code(environment, template_code(path), {}).render(name="<kit>")


def test_code_compiled_ahead_is_used_and_renders_as_the_template_does(tmp_path):
    path = tmp_path / "hello.xml"
    path.write_text('<a>{{ "hello" }} {{ name }}</a>')
    compile_ahead(tmp_path)
    assert template_code(path).co_filename.startswith(str(tmp_path / "compiled"))
    assert rendered(path) == "<a>HELLO &lt;KIT&gt;</a>"


def test_a_template_that_has_changed_since_is_compiled_again(tmp_path):
    path = tmp_path / "hello.xml"
    path.write_text("old")
    compile_ahead(tmp_path)
    path.write_text("new")
    assert rendered(path) == "new"
