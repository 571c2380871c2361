evidence:
  discovery:
    broken: {}
    resources: []
  failed:
  - - host: lab-node
    - untried
  objects:
  - count: 1
    detail: full
    firstTimestamp: "2025-01-01T11:59:20Z"
    involvedObject:
      apiVersion: v1
      fieldPath: spec.containers{main}
      kind: Pod
      name: cache-55d88f6cf8-cbhk2
      namespace: successor
      uid: 00000001-0000-4000-8000-000000000001
    kind: Event
    lastTimestamp: "2025-01-01T11:59:20Z"
    message: Stopping container main
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:21Z"
      finalizerManagers: {}
      labels: {}
      name: cache-55d88f6cf8-cbhk2.18f661498d044674
      namespace: successor
      uid: 00000006-0000-4000-8000-000000000006
    reason: Killing
    source:
      component: kubelet
      host: lab-node
    type: Normal
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:21Z"
      finalizerManagers: {}
      generateName: cache-55d88f6cf8-
      labels:
        app: cache
        pod-template-hash: 55d88f6cf8
      name: cache-55d88f6cf8-5rsgq
      namespace: successor
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: cache-55d88f6cf8
        uid: 00000008-0000-4000-8000-000000000008
      uid: 00000009-0000-4000-8000-000000000009
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-f4hqm
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-f4hqm
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:31Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:21Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:31Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:31Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:21Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://9fb757b446a622e81d53aa2a03fcd9e61133d2c1b78dff06a8311c8893417335
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:57:49Z"
      finalizerManagers: {}
      labels: {}
      name: cache
      namespace: successor
      uid: 00000010-0000-4000-8000-000000000010
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: cache
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:02Z"
        message: ReplicaSet "cache-55d88f6cf8" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      - lastTransitionTime: "2025-01-01T11:59:37Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: full
    kind: ReplicaSet.apps
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: (withheld)
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:57:59Z"
      finalizerManagers: {}
      labels:
        app: cache
        pod-template-hash: 55d88f6cf8
      name: cache-55d88f6cf8
      namespace: successor
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: Deployment
        name: cache
        uid: 00000010-0000-4000-8000-000000000010
      uid: 00000008-0000-4000-8000-000000000008
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: cache
            pod-template-hash: 55d88f6cf8
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      failed: 0
      numberReady: 0
      readyReplicas: 1
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: cache-55d88f6cf8-cbhk2
      namespace: successor
time: "2025-01-01T12:00:00.06558437Z"
