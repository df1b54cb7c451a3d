"""A detector's mAP with fewer or more of its own proposals, and with Selective Search's."""

import argparse

import numpy as np
from measuring import print_table
from selective_search import selective_search

import psrpn_tf
from psrpn_tf.data.datasets import scorable_dataset
from psrpn_tf.evaluation.report import report_on_model

COUNTS = (10, 50, 100, 300, 2000)
OWN_COUNTS = COUNTS[:4]


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", help="the data set to score on")
    options.add_argument("--model", default="voc-detector")
    options.add_argument("--every", type=int, default=16, help="use every n-th image")
    arguments = options.parse_args()
    records = scorable_dataset(arguments.data, None).records[:: arguments.every]
    searched = [selective_search(record.pixels()) for record in records]

    def row(count: int) -> list[str]:
        model = psrpn_tf.Predictor(psrpn_tf.load(arguments.model).configure(rois=count))
        cut = [psrpn_tf.Detections(b[:count], np.ones(len(b[:count]))) for b in searched]
        own = report_on_model(model, records)["mAP_voc"] if count in OWN_COUNTS else None
        given = report_on_model(model, records, cut)["mAP_voc"]
        return [str(count), "" if own is None else f"{own:.3f}", f"{given:.3f}"]

    print(f"{len(records)} images; mAP by the VOC 2007 rule")
    print_table(["Proposals", "Its own", "Selective Search's"], map(row, COUNTS))


if __name__ == "__main__":
    main()
