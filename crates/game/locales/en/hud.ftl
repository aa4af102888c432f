### What stands beside and over the wells during a round.

## Tags on a well

tag-best-fit = Best fit here: { $place } of { $count }
tag-hint-out-of-reach = The hint is out of reach
tag-x-ray-clean = X-ray: no holes
tag-x-ray =
    { $holes ->
        [one] X-ray: { $holes } hole
       *[other] X-ray: { $holes } holes
    }
tag-buries =
    { $holes ->
        [one] Buries { $holes } hole
       *[other] Buries { $holes } holes
    }
