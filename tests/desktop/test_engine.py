"""`ninekey desktop` on a private IBus daemon, with no display."""

import re
import unittest
from pathlib import Path

from harness import KEYPAD, UNLOCKED, Desktop, Field, IBus, wait_until

CTRL = IBus.ModifierType.CONTROL_MASK


class DesktopTest(unittest.TestCase):
    def setUp(self):
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)

    def start(self, *args, **field):
        self.desktop.start_daemon()
        self.desktop.start_engine("--pause", "none", *args)
        return self.select(**field)

    def select(self, **options):
        field = Field(self.desktop, **options).focus()
        self.desktop.call("SetGlobalEngine", "ninekey")
        field.settle()
        return field

    def stop(self):
        self.desktop.engine.terminate()
        self.assertEqual(self.desktop.engine.wait(), 0)

    def files(self):
        paths = self.desktop.home.rglob("*")
        return {path: path.is_file() and path.read_bytes() for path in paths}

    def saved(self):
        files = (self.desktop.home / "ninekey").rglob("*.json")
        return b"".join(file.read_bytes() for file in files).lower()


class Typing(DesktopTest):
    def test_a_word_is_preedit_text_with_its_candidates_until_it_is_entered(self):
        field = self.start("--mode", "t9").press("4663")
        self.assertEqual((field.text, field.preedit), ("", "good"))
        self.assertEqual(field.rows[:2], ["good", "home"])
        field.press("* 1")
        self.assertEqual((field.text, field.preedit, field.rows), ("home ", "", []))

    def test_numlock_makes_no_difference(self):
        field = self.start().press("43556 1 96753 . 1 2 - 8378 0", UNLOCKED)
        self.assertEqual(field.text, "Hello world. Test ")

    def test_other_keys_pass_through_after_the_pending_word(self):
        field = self.start("--mode", "t9")
        for symbol, state in [(IBus.KEY_x, 0), (IBus.KEY_7, 0), (IBus.KEY_s, CTRL)]:
            self.assertFalse(field.press("43556").send(symbol, state))
        self.assertFalse(field.press("1 4663").send(KEYPAD["\n"]))
        self.assertFalse(field.send(KEYPAD["+"], CTRL))
        self.assertEqual(field.text, "helloxhello7hello good\n")

    def test_the_menu_and_the_suggestion_are_in_the_table(self):
        field = self.start().press("84265 1")
        self.assertEqual(field.rows, ["+ you"])
        field.press("+ 00 1")
        self.assertEqual(field.caption, "Punctuation")
        self.assertIn("4 !", field.rows)
        self.assertEqual(field.press("4").text.strip(), "Thank you!")

    def test_the_toggle_key_gives_plain_digits(self):
        field = self.start("--mode", "t9").press("43556")
        self.assertTrue(field.send(IBus.KEY_Pause))
        self.assertIn("types digits", field.caption)
        field.press("42").send(KEYPAD["/"], CTRL)
        self.assertEqual(field.press("1 4663 1").text, "hello42 good ")

    def test_the_panel_shows_and_changes_the_mode(self):
        field = self.start("--lang", "de")
        self.assertEqual(field.properties, ["Smart", "Deutsch (de)"])
        field.context.property_activate("mode:abc", IBus.PropState.CHECKED)
        field.settle()
        self.assertEqual((field.properties[0], field.press("55 1").text), ("ABC", "k "))


class SurroundingText(DesktopTest):
    def test_the_fields_text_is_the_context_and_decides_capitals(self):
        field = self.start(text="Let's go ").press("4663 1")
        self.assertEqual(field.text, "Let's go home ")
        field.text = "It is very "
        self.assertEqual(field.press("4663 1").text, "It is very good ")
        field.text = "Done. "
        self.assertEqual(field.press("43556 1 . 1").text, "Done. Hello. ")

    def test_a_later_word_revises_an_earlier_one(self):
        self.assertEqual(self.start().press("63 1 268773 1").text, "Of course ")

    def test_nothing_is_deleted_in_an_app_that_reports_no_text(self):
        field = self.start(text="Mine ", reports_text=False).press("63 1 268773 1 . 1")
        self.assertEqual(field.deletions, 0)
        self.assertRegex(field.text, r"^Mine (me|of) course")
        self.assertEqual(field.text[:-1], field.press("-").text)

    def test_nothing_is_deleted_in_a_field_that_dropped_what_it_was_sent(self):
        field = self.start(text="My own text. ")
        field.max_length = len(field.text)
        field.press("63 1 268773 1 . 1")
        self.assertEqual((field.text, field.deletions), ("My own text. ", 0))


class Focus(DesktopTest):
    def test_the_pending_word_lands_once_in_its_own_field(self):
        first = self.start().press("43556")
        second = Field(self.desktop)
        first.context.focus_out()
        second.focus().press("96753 1")
        self.assertEqual((first.text, second.text), ("Hello", "World "))

    def test_a_field_keeps_its_context_while_another_has_the_focus(self):
        first = self.start(text="Let's go ")
        Field(self.desktop, "Yes. ").focus()
        self.assertEqual(first.focus().press("4663 1").text, "Let's go home ")

    def test_a_click_in_the_text_commits_once(self):
        field = self.start().press("43556")
        field.context.reset()
        field.settle()
        self.assertEqual((field.text, field.preedit), ("Hello", ""))

    def test_stopping_commits_the_pending_word(self):
        field = self.start().press("43556")
        self.stop()
        wait_until(lambda: field.text)
        field.settle()
        self.assertEqual(field.text, "Hello")


class Privacy(DesktopTest):
    def test_every_key_passes_through_a_password_pin_or_number_field(self):
        field = self.start()
        purposes = IBus.InputPurpose
        for purpose in [purposes.PASSWORD, purposes.PIN, purposes.PHONE]:
            field.text = ""
            field.context.set_content_type(purpose, 0)
            field.press("4663*100")
            self.assertEqual((field.text, field.preedit, field.rows), ("4663*100", "", []))
        self.stop()
        self.assertEqual(self.saved(), b"")

    def test_only_what_is_not_private_is_learned(self):
        field = self.start()
        field.context.set_content_type(0, IBus.InputHints.PRIVATE)
        field.press("35374268 1")
        field.context.set_content_type(IBus.InputPurpose.TERMINAL, 0)
        field.press("35374268 1")
        field.context.set_content_type(0, 0)
        field.press("4472333 1 . 1")
        self.stop()
        self.assertEqual(field.text, "Elephant elephant giraffe. ")
        self.assertIn(b"giraffe", self.saved())
        self.assertNotIn(b"elephant", self.saved())


class Running(DesktopTest):
    def test_it_sees_a_word_that_another_process_adds(self):
        field = self.start("--mode", "t9").press("43556 1")
        self.desktop.ninekey("words", "add", "zqzq")
        self.assertEqual(field.press("9797 1").text, "hello zqzq ")

    def test_it_survives_a_restart_of_the_daemon(self):
        self.start().press("43556")
        self.desktop.daemon.terminate()
        self.desktop.daemon.wait()
        self.desktop.start_daemon()
        self.desktop.wait_for_message("serving IBus")
        field = Field(self.desktop).focus()
        wait_until(lambda: field.properties)
        self.assertEqual(field.press("96753 1").text, "World ")

    def test_no_thread_waits_on_a_timer_when_idle(self):
        self.start("--no-learn").press("43556 1")
        threads = list(Path(f"/proc/{self.desktop.engine.pid}/task").iterdir())

        def switches():
            texts = [(thread / "status").read_text() for thread in threads]
            return re.findall(r"ctxt_switches:\s*\d+", "".join(texts))

        samples = []
        wait_until(lambda: samples.append(switches()) or samples[-50:] == [samples[-1]] * 50)

    def test_without_ibus_it_says_what_to_do(self):
        done = self.desktop.ninekey("desktop")
        self.assertEqual(done.returncode, 2)
        self.assertIn("ibus-daemon -drx", done.stderr)

    def test_a_second_engine_is_refused(self):
        field = self.start()
        done = self.desktop.ninekey("desktop")
        self.assertEqual(done.returncode, 2)
        self.assertIn("another `ninekey desktop`", done.stderr)
        self.assertEqual(field.press("43556 1").text, "Hello ")


class Installing(DesktopTest):
    def test_the_next_login_lists_the_engine_and_starts_it(self):
        self.assertEqual(self.desktop.ninekey("desktop", "install").returncode, 0)
        setting = (self.desktop.home / ".config/environment.d/90-ninekey.conf").read_text()
        name, value = setting.strip().split("=")
        self.desktop.env[name] = value.strip('"')
        self.desktop.start_daemon(cache="auto")
        names = [engine[2] for engine in self.desktop.call("ListEngines")[0]]
        self.assertEqual((names.count("ninekey"), names.count("xkb:us::eng")), (1, 1))
        self.assertEqual(self.select().press("43556 1").text, "Hello ")

    def test_uninstall_undoes_exactly_what_install_did(self):
        for folder in [".config", ".cache", ".local/share"]:
            (self.desktop.home / folder).mkdir(parents=True)
        for name in [".xprofile", ".xsessionrc"]:
            (self.desktop.home / name).write_bytes(b"#!/bin/sh\nxset b off # caf\xe9")
        before = self.files()
        said = self.desktop.ninekey("desktop", "install").stdout
        changed = [path for path, text in self.files().items() if text and before.get(path) != text]
        self.assertEqual(len(changed), 4)
        self.desktop.ninekey("desktop", "install")
        unsaid = self.desktop.ninekey("desktop", "uninstall").stdout
        for path in changed:
            self.assertIn(str(path), said)
            self.assertIn(str(path), unsaid)
        self.assertEqual(self.files(), before)
        self.assertIn("not installed", self.desktop.ninekey("desktop", "uninstall").stdout)
