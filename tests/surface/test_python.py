"""The Python package, whether installed or found through PYTHONPATH and FIVEFOLD_LIBRARY."""

import os
import signal
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import fivefold

WIN = "h8 a1 i8 a5 j9 a9 j10 a13"
GAMES = b"(;GM[4]PB[Ann]RE[B+R];B[hh];W[ig];B[ii])(;GM[4]PB[Bo];B[hh];W[hg])"


class PackageTest(unittest.TestCase):
    engine = fivefold.Engine()

    def test_analysis_finds_the_five_and_tells_of_its_progress(self):
        self.assertEqual(self.engine.analyze("h8 g8 i8 a1 j8 a2 k8 a3", nodes=100)["best"], "l8")
        seen = []
        self.engine.analyze("h8 i9", depth=3, on_progress=seen.append)
        self.assertEqual(seen[-1]["depth"], 3)

    def test_a_proof_is_found_and_checked(self):
        proof = self.engine.solve(WIN)["proof"]
        self.assertTrue(self.engine.verify(proof)["valid"])
        self.assertFalse(self.engine.verify(proof.replace('"h8", ', ""))["valid"])
        fixture = Path(__file__).parent.parent / "fixtures/proof-v2.json"
        self.assertEqual(self.engine.verify(fixture)["lemmas"], 1)

    def test_bad_input_names_its_cause(self):
        with self.assertRaisesRegex(fivefold.InputError, "h8 is already occupied"):
            fivefold.Position("h8").play("h8")

    def test_a_position_is_judged_and_drawn(self):
        position = fivefold.Position(rule="renju", black="g8 h8 i9 i10", turn="black")
        self.assertEqual(list(position.judge()["forbidden"]), ["i8"])
        drawings = [each._repr_svg_() for each in (position, position.play("a1"))]
        before, after = (len(list(ElementTree.fromstring(svg).iter())) for svg in drawings)
        self.assertGreater(after, before)

    def test_records_are_read_and_written(self):
        games = fivefold.read_games(GAMES)
        self.assertEqual([game["black"] for game in games], ["Ann", "Bo"])
        self.assertEqual(fivefold.read_games(fivefold.write_game(games[1])), games[1:])

    def test_a_book_keeps_games_and_comments(self):
        with tempfile.TemporaryDirectory() as folder:
            book = fivefold.Book(Path(folder, "棋.book"))
            self.assertEqual(book.add(GAMES)["added"], 2)
            book.comment("h8", "The centre")
            (move,) = fivefold.Book(Path(folder, "棋.book")).show()["moves"]
            self.assertEqual((move["games"], move["comment"]), (2, "The centre"))
            self.assertIn(b"The centre", book.export())

    def test_ctrl_c_stops_a_search_and_the_engine_goes_on(self):
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        with self.assertRaises(KeyboardInterrupt):
            self.engine.analyze("h8 i9", time=3600)
        self.assertEqual(self.engine.analyze("h8 i9", depth=2)["depth"], 2)

    def test_two_threads_are_in_one_engine_at_once(self):
        both = threading.Barrier(2, timeout=60)

        def meet(_):
            both.wait()
            raise EOFError

        with ThreadPoolExecutor() as pool:
            calls = [
                pool.submit(self.engine.analyze, "h8", time=3600, on_progress=meet) for _ in "ab"
            ]
        self.assertEqual([type(call.exception()) for call in calls], [EOFError] * 2)


if __name__ == "__main__":
    unittest.main()
