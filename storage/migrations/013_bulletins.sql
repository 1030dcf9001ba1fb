-- Every chart counts the conquests of the whole war, and must not read its whole journal to do so.
CREATE INDEX bulletins_by_turn ON journal (game_id, turn) WHERE kind = 'bulletin';
