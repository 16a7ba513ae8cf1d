"""What a vLLM server says about its KV cache."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True, kw_only=True)
class CacheMetrics:
    kv_cache_usage: float  # the share of blocks that running requests hold, 0 to 1
    prefix_cache_queries: int  # prompt tokens looked up since the server started
    prefix_cache_hits: int  # and those found
    prefill_seconds: float  # summed over all finished requests
    decode_seconds: float


def parse_cache_metrics(exposition: str) -> CacheMetrics | None:
    from prometheus_client.parser import text_string_to_metric_families

    samples: dict[str, list[float]] = defaultdict(list)  # one for each data-parallel replica
    # Nearly all of it is histogram buckets, and parsing those takes longer than a fast turn.
    wanted = "".join(line for line in exposition.splitlines(keepends=True) if "_bucket{" not in line)
    try:
        for family in text_string_to_metric_families(wanted):
            for sample in family.samples:
                samples[sample.name].append(sample.value)
    except ValueError:
        return None
    if not (usage := samples["vllm:kv_cache_usage_perc"]):
        return None
    return CacheMetrics(
        kv_cache_usage=fmean(usage),
        prefix_cache_queries=int(sum(samples["vllm:prefix_cache_queries_total"])),
        prefix_cache_hits=int(sum(samples["vllm:prefix_cache_hits_total"])),
        prefill_seconds=sum(samples["vllm:request_prefill_time_seconds_sum"]),
        decode_seconds=sum(samples["vllm:request_decode_time_seconds_sum"]),
    )
