from lanternwood.net.transport.rate_limit import TokenBucket


def test_a_token_bucket_fills_up_again_but_not_beyond_its_size():
    now = [0.0]
    bucket = TokenBucket(2, 0.5, lambda: now[0])
    bucket.spend()
    bucket.spend()
    now[0] = 1
    assert bucket.left == 0.5
    now[0] = 100
    assert bucket.left == 2
