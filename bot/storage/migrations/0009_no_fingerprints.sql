-- A member's board is now compared only with the boards of that member's own leagues, so the index
-- of every league's boards goes. It held nothing but hashes of boards that stay.
-- drops: fingerprints, fingerprints_by_hash, days_end_secrecy, duels_end_secrecy, bulk_jobs
DROP TRIGGER days_end_secrecy;
DROP TRIGGER duels_end_secrecy;
DROP TABLE fingerprints;
DELETE FROM bulk_jobs WHERE kind = 'fingerprint';
